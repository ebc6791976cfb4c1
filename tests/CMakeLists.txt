# Each tst_*.cpp is one test program. Those in ui/ link the window's library; the rest link the engine alone.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(quantlens_test_support STATIC ${support_sources})
target_link_libraries(quantlens_test_support PUBLIC quantlens_core Qt6::Test)
target_precompile_headers(quantlens_test_support PRIVATE ${QUANTLENS_COMMON_HEADERS} <QTest> <QTemporaryDir>)
file(RELATIVE_PATH source_from_tests "${CMAKE_CURRENT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SHARED_DIR=\"${QUANTLENS_SHARED_DIR}\";SOURCE_FROM_TESTS=\"${source_from_tests}\"")

file(GLOB ui_support_sources CONFIGURE_DEPENDS ui/support/*.cpp ui/support/*.h)
add_library(quantlens_ui_test_support STATIC ${ui_support_sources})
target_link_libraries(quantlens_ui_test_support PUBLIC quantlens_test_support quantlens_ui)
target_precompile_headers(quantlens_ui_test_support PRIVATE ${QUANTLENS_COMMON_HEADERS} <QtWidgets> <QtTest>)

# Test code gains nothing from optimization, and builds several times faster without it.
foreach(support quantlens_test_support quantlens_ui_test_support)
    set_target_properties(${support} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${support} PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endforeach()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" tst_*.cpp)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It takes the place of system calls.
    list(REMOVE_ITEM test_sources bundle/tst_failed_writes.cpp)
endif()
# moc does not know the system by itself, and would leave out the tests that are for one.
set(moc_system $<$<BOOL:${UNIX}>:-DQ_OS_UNIX> $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX>)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/moc")
add_custom_target(core_tests)
foreach(source IN LISTS test_sources)
    cmake_path(GET source STEM name)
    set(support quantlens_test_support)
    if(source MATCHES "^ui/")
        set(support quantlens_ui_test_support)
    endif()

    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    # Cheaper than AUTOMOC, which would add a compilation to every program.
    set(moc_file "${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc")
    add_custom_command(OUTPUT "${moc_file}" DEPENDS ${source} VERBATIM COMMAND_EXPAND_LISTS
        COMMAND Qt6::moc "${moc_system}" "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -i -o "${moc_file}")
    target_sources(${name} PRIVATE "${moc_file}")
    target_include_directories(${name} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc")
    if(source MATCHES "^app/")
        add_dependencies(${name} quantlens example_ops)
    endif()

    add_test(NAME ${name}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run-test" "${QUANTLENS_SHARED_DIR}/models" "$<TARGET_FILE:${name}>")
    # Qt Test's stack dump forks, which hangs after a crash inside the allocator.
    set_tests_properties(${name} PROPERTIES
        SKIP_RETURN_CODE 77 TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;QTEST_FUNCTION_TIMEOUT=900000")
    if(NOT source MATCHES "^(app|ui)/")
        add_dependencies(core_tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS core)
    endif()
endforeach()
add_dependencies(tst_window example_ops)

# They stand in for a user's runtime and provider, and need only the runtime's headers.
foreach(mock mock_provider mock_runtime)
    add_library(${mock} MODULE mocks/${mock}.cpp)
    target_include_directories(${mock} SYSTEM PRIVATE "${ONNXRUNTIME_API_DIR}")
    target_link_libraries(${mock} PRIVATE quantlens_options)
    set_target_properties(${mock} PROPERTIES
        CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(tst_judging_on_targets ${mock})
endforeach()
add_dependencies(tst_choosing_a_target mock_provider)

# Programs that work the window to measure or picture it. They are built only when asked for by name.
foreach(tool take_screenshots window_stalls)
    add_executable(${tool} EXCLUDE_FROM_ALL ui/tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE quantlens_ui_test_support)
    target_precompile_headers(${tool} REUSE_FROM quantlens_ui_test_support)
endforeach()
