#include "profile/worker.hpp"

#include <utility>

namespace pd {

Worker::Worker(std::function<void()> job, bool own_thread) : job_(std::move(job)) {
  if (own_thread) thread_ = std::thread(&Worker::serve, this);
}

Worker::~Worker() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Worker::start() {
  if (!thread_.joinable()) return job_();
  const std::lock_guard lock(mutex_);
  busy_ = true;
  changed_.notify_all();
}

void Worker::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !busy_; });
}

void Worker::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return busy_ || closing_; });
    if (!busy_) return;
    lock.unlock();
    job_();
    lock.lock();
    busy_ = false;
    changed_.notify_all();
  }
}

}  // namespace pd
