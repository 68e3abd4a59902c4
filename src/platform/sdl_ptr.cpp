#include "platform/sdl_ptr.hpp"

#include <SDL.h>

namespace pd {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
  SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
  SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
  SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
  SDL_DestroyWindow(window);
}

void SdlDeleter::operator()(char* text) const {
  SDL_free(text);
}

SdlSession::~SdlSession() {
  SDL_Quit();
}

Subsystem::Subsystem(unsigned flags) : started_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}

Subsystem::~Subsystem() {
  if (started_ != 0) SDL_QuitSubSystem(started_);
}

}  // namespace pd
