cmake_minimum_required(VERSION 3.22)

function(help_of result)
  execute_process(COMMAND ${GAME} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The distinct matches of a pattern's first group, sorted.
function(words_in result pattern text)
  string(REGEX MATCHALL "${pattern}" words "${text}")
  list(TRANSFORM words REPLACE "${pattern}" "\\1")
  list(REMOVE_DUPLICATES words)
  list(SORT words)
  set(${result} ${words} PARENT_SCOPE)
endfunction()

function(expect_same what in_help in_page)
  if(NOT in_help OR NOT in_help STREQUAL in_page)
    message(SEND_ERROR " The ${what} differ.\n --help:   ${in_help}\n man page: ${in_page}")
  endif()
endfunction()

file(READ ${PACKAGE}/planetary-defense.6 page)
string(REPLACE "\\-" "-" page "${page}")

help_of(help)
string(REGEX REPLACE ".*Subcommands:" "" command_list "${help}")
words_in(commands "\n  ([a-z]+)" "${command_list}")
words_in(page_commands "\n\\.SS ([a-z]+)" "${page}")
expect_same(commands "${commands}" "${page_commands}")

foreach(command IN LISTS commands)
  help_of(command_help ${command})
  string(APPEND help "${command_help}")
endforeach()
words_in(flags "(--[a-z][a-z-]*)" "${help}")
words_in(page_flags "(--[a-z][a-z-]*)" "${page}")
expect_same(flags "${flags}" "${page_flags}")
