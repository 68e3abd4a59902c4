# Checks on the shape of the code. Each is also run on a planted fault, to show that it can fail.

set(check_includes ${CMAKE_CURRENT_SOURCE_DIR}/include_directions.cmake)
add_test(NAME folders_include_only_what_they_may_use
         COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src -P ${check_includes})

function(expect_include_refused name folder header)
  set(sources ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(WRITE ${sources}/${folder}/planted.hpp "#include ${header}\n")
  add_test(NAME include_check_refuses_${name}
           COMMAND ${CMAKE_COMMAND} -DSOURCES=${sources} -P ${check_includes})
  set_tests_properties(include_check_refuses_${name} PROPERTIES
                       PASS_REGULAR_EXPRESSION "${folder}/planted.hpp may not include")
endfunction()
expect_include_refused(a_higher_folder sim [["gfx/canvas.hpp"]])
expect_include_refused(a_higher_folder_in_brackets guidance <sim/world.hpp>)
expect_include_refused(a_relative_path sim [["sim/../replay/replay.hpp"]])
expect_include_refused(sdl_in_the_simulation pilot <SDL2/SDL.h>)
expect_include_refused(the_game_in_gfx gfx [["sim/level.hpp"]])
expect_include_refused(screens_in_play play [["screens/context.hpp"]])
expect_include_refused(the_world_in_audio audio [["sim/world.hpp"]])

set(check_mirror -DSOURCES=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/mirrored_folders.cmake)
add_test(NAME tests_mirror_the_sources
         COMMAND ${CMAKE_COMMAND} -DTESTS=${PROJECT_SOURCE_DIR}/tests ${check_mirror})
add_test(NAME mirror_check_refuses_a_folder_with_no_tests
         COMMAND ${CMAKE_COMMAND} -DTESTS=${CMAKE_CURRENT_BINARY_DIR} ${check_mirror})
set_tests_properties(mirror_check_refuses_a_folder_with_no_tests PROPERTIES
                     PASS_REGULAR_EXPRESSION "screens/run has no tests")

set(check_symbols ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -P ${CMAKE_CURRENT_SOURCE_DIR}/portable_symbols.cmake)
foreach(layer math guidance sim campaign pilot)
  add_test(NAME ${layer}_calls_nothing_that_differs_between_platforms
           COMMAND ${check_symbols} $<TARGET_FILE:pd_${layer}>)
  add_dependencies(tests pd_${layer})
endforeach()

add_library(unportable STATIC unportable.cpp)
add_dependencies(tests unportable)
add_test(NAME symbol_check_refuses_library_maths_and_hashing
         COMMAND ${check_symbols} $<TARGET_FILE:unportable>)
set_tests_properties(symbol_check_refuses_library_maths_and_hashing PROPERTIES
                     PASS_REGULAR_EXPRESSION "refers to atan2.*refers to sin.*refers to std::_Hash_bytes")

# The real sources, under flags that would change their arithmetic.
function(expect_flag_refused source flag)
  add_test(NAME ${source}_refuses_${flag}
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only ${flag} -I${PROJECT_SOURCE_DIR}/src
                   "-I$<JOIN:$<TARGET_PROPERTY:pd_math,INCLUDE_DIRECTORIES>,;-I>"
                   -x c++ ${PROJECT_SOURCE_DIR}/src/${source} COMMAND_EXPAND_LISTS)
  set_tests_properties(${source}_refuses_${flag} PROPERTIES PASS_REGULAR_EXPRESSION "would break replays")
endfunction()
if(NOT MSVC)
  expect_flag_refused(math/trig.cpp -ffast-math)
  expect_flag_refused(guidance/intercept.cpp -Ofast)
  expect_flag_refused(sim/world.hpp -ffinite-math-only)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  expect_flag_refused(math/random.hpp -funsafe-math-optimizations)
  expect_flag_refused(math/random.hpp -mno-sse)
endif()

find_program(XGETTEXT xgettext)
if(XGETTEXT)
  set(extract_text ${PROJECT_SOURCE_DIR}/tools/extract_text.py)
  add_test(NAME text_extracts_cleanly COMMAND ${extract_text} game.pot)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/bad_text/planted.cpp [[tr(""); tr("Act {act}", {{"n", 1}});]])
  add_test(NAME text_check_refuses_an_empty_string_and_a_missing_value
           COMMAND ${extract_text} planted.pot ${CMAKE_CURRENT_BINARY_DIR}/bad_text)
  set_tests_properties(text_check_refuses_an_empty_string_and_a_missing_value PROPERTIES
                       PASS_REGULAR_EXPRESSION "planted.cpp:1: .*msgid.*no value is given for {act}")
endif()

if(XGETTEXT AND NOT PD_HEADLESS)
  set(check_languages ${PROJECT_SOURCE_DIR}/tools/check_languages.py game.pot
                      ${PROJECT_BINARY_DIR}/share/planetary-defense/fonts)
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
  add_test(NAME catalogues_are_whole COMMAND ${check_languages} ${catalogues})
  set_tests_properties(text_extracts_cleanly PROPERTIES FIXTURES_SETUP template)
  set_tests_properties(catalogues_are_whole PROPERTIES FIXTURES_REQUIRED template)

  set(planted ${CMAKE_CURRENT_BINARY_DIR}/bad_language)
  file(WRITE ${planted}/names.txt "de Deutsch\n")
  file(WRITE ${planted}/de.po [[
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Wave {wave}"
msgstr "Welle {welle}"

msgid "Options"
msgstr "ᚠ"
]])
  function(expect_catalogue_refused name complaint)
    add_test(NAME language_check_refuses_${name} COMMAND ${check_languages} ${planted}/de.po)
    set_tests_properties(language_check_refuses_${name} PROPERTIES FIXTURES_REQUIRED template
                         PASS_REGULAR_EXPRESSION "de.po: ${complaint}")
  endfunction()
  expect_catalogue_refused(a_missing_string "'Language' is not translated")
  expect_catalogue_refused(a_wrong_placeholder "'Wave {wave}' must have {wave}")
  expect_catalogue_refused(a_missing_glyph "no font has ᚠ")
endif()
