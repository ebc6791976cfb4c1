# One libFuzzer program for all parsers. It builds only the layers that they need, not the whole engine.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "libFuzzer needs Clang. Use scripts/fuzz, or the preset named fuzz.")
endif()

set(layers base model scheme ops data backend recipe)
list(TRANSFORM layers REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0/*.cpp")
file(GLOB_RECURSE engine CONFIGURE_DEPENDS ${layers})
# No parser needs these, and they need more libraries or definitions.
list(FILTER engine EXCLUDE REGEX "/core/base/(export_signature|log|version)\\.cpp$")

add_executable(quantlens_fuzz parsers.cpp ${engine})
target_link_libraries(quantlens_fuzz PRIVATE
    quantlens_options Qt6::Core Qt6::Gui ONNX::onnx protobuf::libprotobuf PkgConfig::libzip)
target_precompile_headers(quantlens_fuzz PRIVATE ${QUANTLENS_COMMON_HEADERS})
target_compile_options(quantlens_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(quantlens_fuzz PRIVATE -fsanitize=fuzzer)
