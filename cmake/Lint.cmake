# The flags with which scripts/tidy-folder can read any folder of the tree, one a line.
set(lint_includes "")
set(lint_definitions "")
foreach(target quantlens_core quantlens_ui Qt6::Test)
    set(prefix "")
    if(target MATCHES "::")
        set(prefix INTERFACE_)
    endif()
    list(APPEND lint_includes "$<TARGET_PROPERTY:${target},${prefix}INCLUDE_DIRECTORIES>")
    list(APPEND lint_definitions "$<TARGET_PROPERTY:${target},${prefix}COMPILE_DEFINITIONS>")
endforeach()
string(REGEX REPLACE "([][+.*()^$?])" "\\\\\\1" checkout "${PROJECT_SOURCE_DIR}")
set(lint_includes "$<FILTER:$<REMOVE_DUPLICATES:${lint_includes}>,EXCLUDE,^(${checkout}|/usr/include$|$)>")
set(lint_definitions "$<FILTER:$<REMOVE_DUPLICATES:${lint_definitions}>,INCLUDE,^[A-Za-z_]>")

file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/lint-flags.txt" CONTENT "-std=c++20
-fPIC
-fopenmp-simd
-DQUANTLENS_VERSION=\"\"
-DSHARED_DIR=\"\"
-DSOURCE_FROM_TESTS=\"\"
-isystem$<JOIN:${lint_includes},\n-isystem>
-D$<JOIN:${lint_definitions},\n-D>
")
