# The build's own scripts, on pretend systems.
foreach(case apt dnf pacman brew nothing_missing old_apt old_dnf failed_install no_manager no_conda
             old_sdl_in_cmake)
  add_test(NAME set_up_${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/set_up ${case})
endforeach()
# A machine set up by tools/test has Ninja but no make.
set_tests_properties(set_up_old_sdl_in_cmake PROPERTIES ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")

add_test(NAME typeface_is_found_in_the_folders_of_macos_and_windows
         COMMAND ${CMAKE_COMMAND} -DMODULES=${PROJECT_SOURCE_DIR}/tools/cmake
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/typeface.cmake)
