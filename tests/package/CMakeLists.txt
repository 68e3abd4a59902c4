# Each check is a script run with the game, its build tree and the files that packages are made of.
function(add_package_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:planetary-defense>
           -DBUILD=${PROJECT_BINARY_DIR} -DPACKAGE=${PROJECT_SOURCE_DIR}/tools/package
           -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

add_package_test(man_page_has_the_flags_and_commands_of_help man_page.cmake)
add_package_test(desktop_entry_and_appstream_data_are_valid metadata.cmake)
add_package_test(installed_tree_is_whole_and_works_when_moved installed_tree.cmake)
