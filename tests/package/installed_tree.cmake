cmake_minimum_required(VERSION 3.22)

set(scratch ${BUILD}/tests/package/scratch)
set(tree "${scratch}/moved é")
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/installed
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${scratch}/installed ${tree})

foreach(file applications/planetary-defense.desktop icons/hicolor/scalable/apps/planetary-defense.svg
             metainfo/org.planetarydefense.game.metainfo.xml man/man6/planetary-defense.6
             planetary-defense/assets/icon.bmp planetary-defense/assets/languages/ja.po
             planetary-defense/fonts/ja.ttf)
  if(NOT EXISTS ${tree}/share/${file})
    message(SEND_ERROR "share/${file} is not installed")
  endif()
endforeach()

file(GLOB_RECURSE everything LIST_DIRECTORIES true ${tree}/*)
foreach(file IN LISTS everything)
  if(IS_SYMLINK ${file})
    message(SEND_ERROR "${file} is a link, and would break on another machine")
  endif()
endforeach()

# A screenshot needs both the levels and the typeface.
set(play ${tree}/bin/planetary-defense simulate --level 3 --seconds 1 --data-dir ${scratch}/data
         --screenshot ${scratch}/frame.png)
execute_process(COMMAND ${play} WORKING_DIRECTORY / COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE_RECURSE ${tree}/share)
execute_process(COMMAND ${play} WORKING_DIRECTORY / RESULT_VARIABLE status)
if(NOT status EQUAL 1)
  message(SEND_ERROR "Without share/ the game ended with ${status}: it finds its data elsewhere")
endif()
file(REMOVE_RECURSE ${scratch})
