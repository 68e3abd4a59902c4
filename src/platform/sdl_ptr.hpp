#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace pd {

struct SdlDeleter {
  void operator()(SDL_Renderer* renderer) const;
  void operator()(SDL_Surface* surface) const;
  void operator()(SDL_Texture* texture) const;
  void operator()(SDL_Window* window) const;
  void operator()(char* text) const;
};

using RendererPtr = std::unique_ptr<SDL_Renderer, SdlDeleter>;
using SurfacePtr = std::unique_ptr<SDL_Surface, SdlDeleter>;
using TexturePtr = std::unique_ptr<SDL_Texture, SdlDeleter>;
using WindowPtr = std::unique_ptr<SDL_Window, SdlDeleter>;
using SdlText = std::unique_ptr<char, SdlDeleter>;

template <auto Destroy>
struct DestroyWith {
  template <typename T>
  void operator()(T* handle) const {
    Destroy(handle);
  }
};

// The owner of any other handle, such as `Owned<hb_blob_t, hb_blob_destroy>`.
template <typename T, auto Destroy>
using Owned = std::unique_ptr<T, DestroyWith<Destroy>>;

// Shuts SDL down at the end of its scope, so it must outlive every handle.
class SdlSession {
 public:
  SdlSession() = default;
  ~SdlSession();
  SdlSession(const SdlSession&) = delete;
  SdlSession& operator=(const SdlSession&) = delete;
};

// Keeps SDL subsystems (SDL_INIT_ flags) running. When false, SDL_GetError has the cause.
class Subsystem {
 public:
  explicit Subsystem(unsigned flags);
  ~Subsystem();
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;

  explicit operator bool() const { return started_ != 0; }

 private:
  unsigned started_;
};

}  // namespace pd
