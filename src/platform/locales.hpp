#pragma once

#include <string>
#include <vector>

namespace pd {

// The languages that the system or the browser asks for, best first, such as "pt_BR" and "en".
std::vector<std::string> system_locales();

}  // namespace pd
