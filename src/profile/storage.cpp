#include "profile/storage.hpp"

#include <utility>

#include "io/disk.hpp"

namespace pd {
namespace {

class DiskStorage final : public Storage {
 public:
  DiskStorage(std::filesystem::path data_dir, WriteBack (*ask)())
      : data_dir_(std::move(data_dir)), write_back_(ask) {}

  Loaded<std::string> read(const std::string& name, std::size_t max_bytes) const override {
    return is_missing(path_of(name)) ? Loaded<std::string>{} : read_file(path_of(name), max_bytes);
  }

  std::optional<Problem> write(const std::string& name, std::string_view bytes) override {
    return write_file(path_of(name), bytes);
  }

  std::optional<Problem> append(const std::string& name, std::string_view bytes) override {
    return append_to_file(path_of(name), bytes);
  }

  void remove(const std::string& name) override {
    std::error_code ignored;
    std::filesystem::remove(path_of(name), ignored);
  }

  std::optional<std::size_t> size(const std::string& name) const override {
    std::error_code error;
    const auto bytes = static_cast<std::size_t>(std::filesystem::file_size(path_of(name), error));
    return error ? std::nullopt : std::optional(bytes);
  }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& path : list_folder(path_of(folder))) names.push_back(to_utf8(path.filename()));
    return names;
  }

  // One lock serves for every file. It is the scores' because the first release takes that one too.
  std::optional<Problem> while_locked(const std::function<void()>& work) override {
    const FileLock lock(path_of("scores.toml"));
    if (!lock.problem()) work();
    return lock.problem();
  }

  WriteBack write_back() const override { return write_back_(); }

 private:
  std::filesystem::path path_of(const std::string& name) const {
    return data_dir_ / path_from_utf8(name);
  }

  std::filesystem::path data_dir_;
  WriteBack (*write_back_)();
};

}  // namespace

std::shared_ptr<Storage> disk_storage(std::filesystem::path data_dir, WriteBack (*write_back)()) {
  return std::make_shared<DiskStorage>(std::move(data_dir), write_back);
}

}  // namespace pd
