#include "platform/locales.hpp"

#include <SDL_locale.h>

#include "platform/sdl_ptr.hpp"

namespace pd {

std::vector<std::string> system_locales() {
  const Owned<SDL_Locale, SDL_free> list(SDL_GetPreferredLocales());
  std::vector<std::string> locales;
  for (const SDL_Locale* each = list.get(); each != nullptr && each->language != nullptr; ++each) {
    locales.emplace_back(each->language);
    if (each->country != nullptr) locales.back().append("_").append(each->country);
  }
  return locales;
}

}  // namespace pd
