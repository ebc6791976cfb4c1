# What `cmake --install` lays out. The .deb and the archive are both made from it.

set(private_dir "${CMAKE_INSTALL_LIBDIR}/quantlens")
set(application_id "org.quantlens.QuantLens")

install(TARGETS quantlens)
install(DIRECTORY ../resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/quantlens")
install(DIRECTORY ../docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens/docs")
install(FILES ../CHANGELOG.md ../LICENSE THIRD-PARTY.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens")

if(NOT LINUX)
    return()
endif()

file(RELATIVE_PATH private_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/quantlens")
set_target_properties(quantlens PROPERTIES INSTALL_RPATH "$ORIGIN/${private_from_program}")
# Unlike RUNPATH, RPATH also serves the libraries' own dependencies, which the archive's copy of Qt needs.
target_link_options(quantlens PRIVATE LINKER:--disable-new-dtags)

install(FILES ${application_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES ${application_id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES onnx-mime-type.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME quantlens.xml)
install(FILES ../resources/icons/quantlens.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES completion.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME quantlens)

install(CODE "
    set(program \"$<TARGET_FILE:quantlens>\")
    set(version \"${PROJECT_VERSION}\")
    set(scratch \"${CMAKE_CURRENT_BINARY_DIR}\")
    set(dependency_prefix \"${QUANTLENS_PREFIX}\")
    set(private_dir \"\${CMAKE_INSTALL_PREFIX}/${private_dir}\")
    set(licence_dir \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/doc/quantlens/licences\")
    set(manual_dir \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_MANDIR}/man1\")")
install(SCRIPT InstallPrivateLibraries.cmake)
install(SCRIPT InstallManual.cmake)
