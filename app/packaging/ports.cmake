# The packages of the two ports, which hold the program alone: a zip for Windows, and a page with its compiler.
ship_licence(Glassbox "${PROJECT_SOURCE_DIR}/LICENSE")
# Those of the fonts and of the compiler's runtime, where they came from conda-forge.
set(licences "$ENV{CMAKE_PREFIX_PATH}/share/licenses")
file(GLOB_RECURSE texts RELATIVE "${licences}" "${licences}/font-*/*" "${licences}/emscripten.conda/*"
     "${licences}/mingw-*-crt-*/*" "${licences}/mingw-*-winpthreads-*/*" "${licences}/gcc/*")
if(EMSCRIPTEN)
    foreach(library IN ITEMS libc/musl/COPYRIGHT libcxx/LICENSE.TXT)
        ship_licence(${library} "${EMSCRIPTEN_ROOT_PATH}/system/lib/${library}")
    endforeach()
endif()
foreach(text IN LISTS texts)
    ship_licence(${text} "${licences}/${text}")
endforeach()
ship_licence(Notices "${PROJECT_SOURCE_DIR}/third_party/NOTICES.md")

if(EMSCRIPTEN)
    set(package "glassbox-${PROJECT_VERSION}-web.html")
    install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/glassbox.html" DESTINATION . RENAME "${package}")
    install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/glassbox-compiler.bin"
        "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/glassbox-compiler-licences.txt" DESTINATION .)
else()
    install(TARGETS glassbox glassbox-window RUNTIME DESTINATION .)
    install(FILES "${GLASSBOX_LICENCES}" DESTINATION .)
    set(CPACK_PACKAGE_FILE_NAME "glassbox-${PROJECT_VERSION}-windows-x86_64")
    set(CPACK_GENERATOR ZIP)
    set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF) # Explorer's "Extract all" makes the folder.
    set(package "${CPACK_PACKAGE_FILE_NAME}.zip")
    include(CPack)
endif()
file(WRITE "${PROJECT_BINARY_DIR}/package-name" "${package}") # For `run`.
