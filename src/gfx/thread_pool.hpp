#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace pd {

// Shares numbered jobs between the caller and some threads, which sleep when there are none.
class ThreadPool {
 public:
  // The caller counts as one of the threads.
  ThreadPool(int threads, std::function<void(int)> job);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  // Has the other threads call `job(0)` to `job(count - 1)`, starting in that order. The pool must
  // be idle.
  void start(int count);
  bool is_idle();

  // Joins in, and returns when all are done.
  void finish();

 private:
  void take_jobs(std::unique_lock<std::mutex>& lock);
  void serve();

  std::function<void(int)> job_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  int count_ = 0;
  int started_ = 0;
  int done_ = 0;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace pd
