# cmake -DNM=nm -P portable_symbols.cmake LIBRARY
# Fails if a static library refers to a function whose result may differ between platforms.
cmake_minimum_required(VERSION 3.22)

# C functions are refused unless listed. IEEE 754 fixes every bit of the first line's results.
set(allowed_c
    "sqrt|fabs|floor|ceil|trunc|l?l?round|fmod|remainder|copysign|ldexp|frexp|nextafter"
    "mem(chr|cmp|cpy|move|set)|bcmp|strlen|strcmp|abort|__assert_fail|__mem[a-z]+_chk"
    "_Unwind_.*|__cxa_.*|__gxx_personality_v0|__dso_handle|_GLOBAL_OFFSET_TABLE_"
    "__stack_chk_.*|__libc_single_threaded|__popcountdi2|__(asan|ubsan|sanitizer|gcov)_.*")
list(JOIN allowed_c "|" allowed_c)
# The parts of the C++ library that give away hashing, entropy or the time.
set(refused_cpp "_Hash_bytes|_Prime_rehash_policy|random_device|chrono::")

math(EXPR last "${CMAKE_ARGC} - 1")
set(library ${CMAKE_ARGV${last}})
execute_process(COMMAND ${NM} --undefined-only --demangle ${library}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[][;]" "" listing "${listing}")
string(REGEX MATCHALL " U [^\n]+" symbols "${listing}")
list(TRANSFORM symbols REPLACE "^ U " "")
list(REMOVE_DUPLICATES symbols)
list(SORT symbols)

cmake_path(GET library FILENAME name)
foreach(symbol IN LISTS symbols)
  if(symbol MATCHES "${refused_cpp}"
     OR (symbol MATCHES "^[A-Za-z0-9_]+$" AND NOT symbol MATCHES "^(${allowed_c})$"))
    message(SEND_ERROR " ${name} refers to ${symbol}")
  endif()
endforeach()
