# precompile_headers(TARGET [HEADER...]): the standard headers that most files use, and any others.
function(precompile_headers target)
  if(PD_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <optional>
                              <span> <string> <variant> <vector> ${ARGN})
  endif()
endfunction()
