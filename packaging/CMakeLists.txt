# What `cmake --install` lays out. The .deb and the archive are both made from it.

set(private_dir "${CMAKE_INSTALL_LIBDIR}/quantlens")
set(application_id "org.quantlens.QuantLens")

install(TARGETS quantlens)
install(DIRECTORY ../resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/quantlens")
install(DIRECTORY ../docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens/docs")
install(FILES ../CHANGELOG.md ../LICENSE THIRD-PARTY.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens")
# The manual links to these.
install(DIRECTORY ../examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens")
install(DIRECTORY ../resources/examples/custom-backend
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/quantlens/resources/examples")

if(NOT LINUX)
    return()
endif()

file(RELATIVE_PATH private_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/quantlens")
set(installed_rpath "$ORIGIN/${private_from_program}")
# Left to change the path itself, CMake gives the built program an empty entry, which the loader reads as the current
# folder. A library that came with a model would then be run.
set_target_properties(quantlens PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
    INSTALL_RPATH "${QUANTLENS_PREFIX}/lib;${installed_rpath}")
install(CODE "
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE installed)
    cmake_path(APPEND installed \"${CMAKE_INSTALL_BINDIR}\" quantlens)
    file(RPATH_SET FILE \"\$ENV{DESTDIR}\${installed}\" NEW_RPATH \"${installed_rpath}\")")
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
