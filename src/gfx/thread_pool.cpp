#include "gfx/thread_pool.hpp"

#include <system_error>
#include <utility>

namespace pd {

ThreadPool::ThreadPool(int threads, std::function<void(int)> job) : job_(std::move(job)) {
  try {
    for (int i = 1; i < threads; ++i) threads_.emplace_back([this] { serve(); });
  } catch (const std::system_error&) {
    return;  // at the system's limit, those that did start do all the work
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::start(int count) {
  {
    const std::lock_guard lock(mutex_);
    count_ = count;
    started_ = done_ = 0;
  }
  posted_.notify_all();
}

bool ThreadPool::is_idle() {
  const std::lock_guard lock(mutex_);
  return done_ == count_;
}

void ThreadPool::finish() {
  std::unique_lock lock(mutex_);
  take_jobs(lock);
  finished_.wait(lock, [this] { return done_ == count_; });
}

void ThreadPool::take_jobs(std::unique_lock<std::mutex>& lock) {
  while (started_ < count_) {
    const int index = started_++;
    lock.unlock();
    job_(index);
    lock.lock();
    if (++done_ == count_) finished_.notify_one();
  }
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    take_jobs(lock);
    posted_.wait(lock, [this] { return closing_ || started_ < count_; });
  }
}

}  // namespace pd
