#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace pd {

// Runs one job again and again, off the frame's thread. From `start` until it is no longer busy,
// whatever the job touches is the job's alone, so nothing else needs a mutex.
class Worker {
 public:
  // With no thread of its own, as in a browser or a test, `start` does the job at once.
  Worker(std::function<void()> job, bool own_thread);
  ~Worker();  // lets a job finish
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void start();  // only when not busy
  bool is_busy() const { return busy_; }
  void wait();

 private:
  void serve();

  std::function<void()> job_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> busy_ = false;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace pd
