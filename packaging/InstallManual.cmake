# Run at install time: fills the manual page with the program's own help, so that the two cannot differ.

set(commands "")
foreach(command inspect infer preprocessing profile edit diff quantize compare report)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env "QUANTLENS_DATA_DIR=${scratch}/data"
        "${program}" ${command} --help --language en OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "\nExit status:.*" "" help "${help}")
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    # Each option becomes a paragraph of its own, which man can wrap to any width.
    string(REGEX REPLACE "\n     +" " " help "${help}")
    string(REGEX REPLACE "\n  (\\\\-\\\\-[^ \n]+( [^ \n]+)?) +" "\n.TP\n\\\\fB\\1\\\\fR\n" help "${help}")
    string(REGEX REPLACE "\n\n([A-Z][^\n]*:)\n" "\n.PP\n\\\\fI\\1\\\\fR\n" help "${help}")
    string(REPLACE "\n  " "\n.IP\n" help "${help}")
    string(APPEND commands ".SS ${command}\n${help}")
endforeach()
string(STRIP "${commands}" commands)
configure_file("${CMAKE_CURRENT_LIST_DIR}/quantlens.1.in" "${scratch}/quantlens.1" @ONLY)
file(INSTALL "${scratch}/quantlens.1" DESTINATION "${manual_dir}")
