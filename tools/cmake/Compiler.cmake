# The flags for each compiler. Fused multiply-adds round differently, so replays would drift between
# processors: both branches turn them off.
if(MSVC)
  set(exact_arithmetic /fp:precise)
  add_compile_options(/utf-8 /permissive- /W3 $<$<BOOL:${PD_WARNINGS_AS_ERRORS}>:/WX>)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    list(APPEND exact_arithmetic /clang:-ffp-contract=off)
  endif()
  add_compile_options(${exact_arithmetic})
  return()
endif()

set(exact_arithmetic -ffp-contract=off)
add_compile_options(${exact_arithmetic} -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${PD_WARNINGS_AS_ERRORS}>:-Werror>)
# These would be about names from other files of the folder.
if(CMAKE_UNITY_BUILD)
  add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
# When it optimises hard, g++ 12 sees overlapping copies in every `"text" + std::string`.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options($<$<CONFIG:Release,RelWithDebInfo>:-Wno-restrict>)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -Wno-dollar-in-identifier-extension)
  # A player waits for every byte, so only the folders that frames spend their time in are fast.
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
endif()

# The build type Quick optimises only the folders that the tests spend their time in.
set(hot_libraries pd_math pd_guidance pd_sim pd_campaign pd_pilot pd_gfx pd_art pd_audio)
add_compile_options("$<$<AND:$<OR:$<CONFIG:Quick>,$<BOOL:${EMSCRIPTEN}>>,$<IN_LIST:$<TARGET_PROPERTY:NAME>,${hot_libraries}>>:-O2>")

# Menus and files gain nothing from the slowest optimisations, which would double the first build.
set(cold_libraries pd_io pd_levels pd_profile pd_editor pd_platform pd_ui pd_play pd_screens pd_app)
if(NOT EMSCRIPTEN)
  add_compile_options("$<$<AND:$<CONFIG:Release>,$<IN_LIST:$<TARGET_PROPERTY:NAME>,${cold_libraries}>>:-O1>")
endif()
