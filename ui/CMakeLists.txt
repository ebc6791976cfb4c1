quantlens_collect_sources(sources)
add_library(quantlens_ui STATIC ${sources})
set_target_properties(quantlens_ui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_link_libraries(quantlens_ui
    PUBLIC quantlens_core Qt6::Widgets Qt6::Concurrent Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(quantlens_ui PRIVATE ${QUANTLENS_COMMON_HEADERS} <QtWidgets>)
target_compile_options(quantlens_ui PRIVATE ${QUANTLENS_LIGHT_OPTIMIZATION})

file(GLOB_RECURSE icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*")
if(icons)
    qt_add_resources(quantlens_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
endif()
qt_add_resources(quantlens_ui licence PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")

# For the desktop's choice of light or dark.
if(LINUX)
    target_link_libraries(quantlens_ui INTERFACE $<LINK_ONLY:Qt6::DBus>)
endif()
