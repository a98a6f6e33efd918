# What `cmake --install` puts where, and the archive that `./run package` makes of it.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries are installed")
include(GNUInstallDirs)

# The core library, for find_package(glassbox). Headers in `detail` are no part of it.
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/glassbox")
target_compile_options(glassbox_core PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-include${CMAKE_CURRENT_LIST_DIR}/no_extern_templates.hpp>")
install(TARGETS glassbox_core EXPORT glassbox INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/glassbox TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp" PATTERN detail EXCLUDE)
install(EXPORT glassbox NAMESPACE glassbox:: FILE glassbox-config.cmake DESTINATION "${config_folder}")
# The first number counts releases. The engines stay compatible, so a request for 1.0 accepts any later one.
write_basic_package_version_file(glassbox-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/glassbox-config-version.cmake" DESTINATION "${config_folder}")
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(NOT GLASSBOX_APP)
    return()
endif()

install(TARGETS glassbox glassbox-window)
install(FILES third_party/NOTICES.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/third_party")
if(GLASSBOX_FROM_SOURCE)
    install(FILES "${GLASSBOX_LICENCES}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/third_party")
endif()
if(LINUX)
    set(here "${CMAKE_CURRENT_LIST_DIR}")
    install(FILES "${here}/glassbox.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${here}/glassbox.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    install(FILES "${here}/glassbox.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(PROGRAMS "${here}/add-to-desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/glassbox")
    install(DIRECTORY "${here}/gradescope" DESTINATION "${CMAKE_INSTALL_DATADIR}/glassbox" USE_SOURCE_PERMISSIONS)

    # Libraries from a conda environment go along with the program. A system's own stay where they are.
    string(REGEX REPLACE "/(lib|share)/(cmake/)?imgui$" "" environment "${imgui_DIR}")
    if(EXISTS "${environment}/conda-meta")
        file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/glassbox")
        # One search path serves both places, and bundle.cmake drops its second half. CMake's own way would
        # pad the built program's path with empty entries, which make it search the working directory.
        set_target_properties(glassbox glassbox-window PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                              INSTALL_RPATH "$ORIGIN/${bin_to_lib};${environment}/lib")
        install(CODE "
            set(environment [[${environment}]])
            set(built_program [[$<TARGET_FILE:glassbox-window>]])
            set(program_folder [[${CMAKE_INSTALL_BINDIR}]])
            set(run_path [[$ORIGIN/${bin_to_lib}]])
            set(library_folder [[${CMAKE_INSTALL_LIBDIR}/glassbox]])
            set(licence_folder [[${CMAKE_INSTALL_DOCDIR}/third_party]])")
        install(SCRIPT "${here}/bundle.cmake")
    endif()
endif()

string(TOLOWER "glassbox-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_CMAKE_GENERATOR "${CMAKE_GENERATOR}")
file(WRITE "${PROJECT_BINARY_DIR}/package-name" "${CPACK_PACKAGE_FILE_NAME}.tar.gz") # For `run`.
include(CPack)
