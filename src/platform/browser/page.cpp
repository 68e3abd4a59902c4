// `Module.page` is the Page of page/game.d.ts.

#include "platform/page.hpp"

#include <SDL.h>
#include <emscripten.h>

#include "platform/sdl_ptr.hpp"

namespace pd {

bool is_in_page() {
  return true;
}

std::string take_page_notice() {
  const SdlText notice(static_cast<char*>(EM_ASM_PTR({
    const text = Module.page.takeNotice();
    return text ? stringToNewUTF8(text) : 0;
  })));
  return notice ? notice.get() : "";
}

WriteBack page_write_back() {
  return {static_cast<WriteBack::State>(EM_ASM_INT({ return Module.page.storageState(); })),
                                        EM_ASM_INT({ return Module.page.rollbacks(); })};
}

bool saves_may_not_last() {
  return EM_ASM_INT({ return Module.page.savesLast(); }) == 0;
}

Fetching fetch_language(const std::string& code) {
  const int state = EM_ASM_INT({ return Module.page.speak(UTF8ToString($0)); }, code.c_str());
  return static_cast<Fetching>(state);
}

void claim_editing_keys(bool claimed) {
  EM_ASM({ Module.page.editing = Boolean($0); }, claimed);
}

void pick_file() {
  EM_ASM({ Module.page.pickFile(); });
}

void offer_download(std::string_view name, std::string_view bytes) {
  EM_ASM({ Module.page.download(UTF8ToString($0), HEAPU8.slice($1, $1 + $2)); },
         std::string(name).c_str(), bytes.data(), bytes.size());
}

void copy_link(std::string_view query, std::string_view level_text) {
  EM_ASM({ Module.page.copyLink(UTF8ToString($0), HEAPU8.slice($1, $1 + $2)); },
         std::string(query).c_str(), level_text.data(), level_text.size());
}

// Takes over `path`.
extern "C" EMSCRIPTEN_KEEPALIVE void drop_file(char* path) {
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = path}};
  SDL_PushEvent(&event);
}

extern "C" EMSCRIPTEN_KEEPALIVE void ask_to_quit() {
  SDL_Event event{.type = SDL_QUIT};
  SDL_PushEvent(&event);
}

extern "C" EMSCRIPTEN_KEEPALIVE void lose_focus() {
  SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  SDL_PushEvent(&event);
}

}  // namespace pd
