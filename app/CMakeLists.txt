quantlens_collect_sources(sources)
add_executable(quantlens ${sources})
target_link_libraries(quantlens PRIVATE quantlens_ui)
target_precompile_headers(quantlens PRIVATE ${QUANTLENS_COMMON_HEADERS})
