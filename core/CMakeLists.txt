quantlens_collect_sources(sources)
add_library(quantlens_core STATIC ${sources})
set_target_properties(quantlens_core PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(quantlens_core
    PUBLIC quantlens_options Qt6::Core Qt6::Gui Threads::Threads
    PRIVATE ONNX::onnx protobuf::libprotobuf onnxruntime::onnxruntime Eigen3::Eigen spdlog::spdlog PkgConfig::libzip
        PkgConfig::nettle)
target_precompile_headers(quantlens_core PRIVATE ${QUANTLENS_COMMON_HEADERS})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS QUANTLENS_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE built_in CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/backends/*" "${PROJECT_SOURCE_DIR}/resources/examples/*"
    "${PROJECT_SOURCE_DIR}/resources/layouts/*")
if(built_in)
    qt_add_resources(quantlens_core engine PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${built_in})
endif()

include("${PROJECT_SOURCE_DIR}/translations/Translations.cmake")
