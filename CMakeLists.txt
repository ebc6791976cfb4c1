cmake_minimum_required(VERSION 3.25)
project(QuantLens VERSION 0.2.0 LANGUAGES C CXX DESCRIPTION "Browse, quantize and verify ONNX models")

option(QUANTLENS_BUILD_TESTS "Build the tests" ON)
option(QUANTLENS_BUILD_FUZZER "Build the libFuzzer program, which needs Clang" OFF)
option(QUANTLENS_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
set(QUANTLENS_SANITIZERS "" CACHE STRING "Sanitizers to build with, as for -fsanitize")
set(QUANTLENS_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Real models, photographs and text; the tests that need them skip where it is absent")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(benchmarks)
include(cmake/Lint.cmake)
add_subdirectory(examples/custom-op)
add_subdirectory(packaging)

if(QUANTLENS_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(QUANTLENS_BUILD_FUZZER)
    add_subdirectory(tests/fuzz)
endif()
