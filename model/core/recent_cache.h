#pragma once

#include <algorithm>
#include <list>
#include <mutex>

namespace imprint {

/// The last few results of slow work, by their input. Any thread may ask; none waits on another's work.
template <class Key, class Value>
class RecentCache {
public:
    explicit RecentCache(std::size_t capacity) : m_capacity(capacity) {}

    template <class Make>
    Value get(const Key& key, const Make& make)
    {
        std::unique_lock lock(m_mutex);
        if (const auto found = std::ranges::find(m_entries, key, &Entry::key); found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
            return found->value;
        }
        lock.unlock();
        Value value = make();
        lock.lock();
        m_entries.push_front({key, value});
        if (m_entries.size() > m_capacity) {
            m_entries.pop_back();
        }
        return value;
    }

private:
    struct Entry {
        Key key;
        Value value;
    };

    std::size_t m_capacity;
    std::list<Entry> m_entries;
    std::mutex m_mutex;
};

} // namespace imprint
