#include "profile/storage.hpp"

#include <utility>

#include "io/disk.hpp"

namespace pd {
namespace {

class DiskStorage final : public Storage {
 public:
  explicit DiskStorage(std::filesystem::path data_dir) : data_dir_(std::move(data_dir)) {}

  Loaded<std::string> read(const std::string& name, std::size_t max_bytes) const override {
    return is_missing(path_of(name)) ? Loaded<std::string>{} : read_file(path_of(name), max_bytes);
  }

  std::optional<Problem> write(const std::string& name, std::string_view bytes) override {
    return write_file(path_of(name), bytes);
  }

  void remove(const std::string& name) override {
    std::error_code ignored;
    std::filesystem::remove(path_of(name), ignored);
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

 private:
  std::filesystem::path path_of(const std::string& name) const {
    return data_dir_ / path_from_utf8(name);
  }

  std::filesystem::path data_dir_;
};

}  // namespace

std::shared_ptr<Storage> disk_storage(std::filesystem::path data_dir) {
  return std::make_shared<DiskStorage>(std::move(data_dir));
}

}  // namespace pd
