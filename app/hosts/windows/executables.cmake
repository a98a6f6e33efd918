# An executable is either a console program or a window, so Windows gets two. A shell that is given `glassbox`
# takes glassbox.com first, and a double click starts glassbox.exe.
set_target_properties(glassbox PROPERTIES SUFFIX .com)
set_target_properties(glassbox-window PROPERTIES OUTPUT_NAME glassbox WIN32_EXECUTABLE ON ARCHIVE_OUTPUT_NAME window)

enable_language(RC)
add_library(glassbox_resources OBJECT "${CMAKE_CURRENT_LIST_DIR}/glassbox.rc")
foreach(target IN ITEMS glassbox glassbox-window)
    target_link_libraries(${target} PRIVATE glassbox_resources)
endforeach()
