# The engine carries the translations, since the command line and the report need them too.
# scripts/update-translations collects the strings.
file(GLOB catalogues CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/quantlens_*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(quantlens_core translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_catalogues})
