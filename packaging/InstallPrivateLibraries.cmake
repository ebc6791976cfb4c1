# Run at install time: copies the libraries that the program takes from the dependency prefix, with their licences.

# Qt names the system's libstdc++ and the program the prefix's, so such conflicts are expected.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" PRE_EXCLUDE_REGEXES "^libQt6" "^libQCustomPlot"
    RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR unresolved CONFLICTING_DEPENDENCIES_PREFIX conflict)
foreach(name IN LISTS conflict_FILENAMES)
    list(APPEND libraries ${conflict_${name}})
endforeach()
foreach(library IN LISTS libraries)
    cmake_path(IS_PREFIX dependency_prefix "${library}" NORMALIZE is_private)
    if(is_private)
        cmake_path(NORMAL_PATH library)
        file(INSTALL "${library}" DESTINATION "${private_dir}" FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
    endif()
endforeach()

# A package of conda-forge keeps its licences where it was unpacked, not in the prefix.
file(GLOB records "${dependency_prefix}/conda-meta/*.json")
foreach(record IN LISTS records)
    file(READ "${record}" json)
    string(JSON name GET "${json}" name)
    string(JSON unpacked ERROR_VARIABLE absent GET "${json}" extracted_package_dir)
    if(EXISTS "${unpacked}/info/licenses")
        file(INSTALL "${unpacked}/info/licenses/" DESTINATION "${licence_dir}/${name}" MESSAGE_NEVER)
    endif()
endforeach()
if(EXISTS "${dependency_prefix}/share/licenses")
    file(INSTALL "${dependency_prefix}/share/licenses/" DESTINATION "${licence_dir}" MESSAGE_NEVER)
endif()
