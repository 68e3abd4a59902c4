#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace pd {

// Shares numbered jobs between the caller and some threads, which sleep when there are none.
class ThreadPool {
 public:
  // The caller counts as one of the threads.
  explicit ThreadPool(int threads);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  // Calls `job(0)` to `job(count - 1)`, starting them in that order, and returns when all are done.
  template <class Job>
  void run(int count, const Job& job) {
    run(count, &job, [](const void* any, int index) { (*static_cast<const Job*>(any))(index); });
  }

 private:
  using Call = void (*)(const void* job, int index);  // std::function may allocate

  void run(int count, const void* job, Call call);
  void take_jobs(std::unique_lock<std::mutex>& lock);
  void serve();

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const void* job_ = nullptr;
  Call call_ = nullptr;
  int count_ = 0;
  int started_ = 0;
  int done_ = 0;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace pd
