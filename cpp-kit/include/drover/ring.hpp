// The latest few of something, in memory that is set aside beforehand.
#pragma once

#include <cstddef>
#include <vector>

namespace drover::detail {

template <typename Item>
class Ring {
public:
    /// Empties it. Only this allocates.
    void reset(std::size_t capacity) {
        items_.resize(capacity);
        size_ = next_ = 0;
    }

    /// Once it is full, the oldest makes way.
    void push(const Item& item) {
        if (items_.empty()) return;
        items_[next_] = item;
        if (++next_ == items_.size()) next_ = 0;
        if (size_ < items_.size()) ++size_;
    }

    std::size_t size() const { return size_; }

    /// The newest is at age 0.
    Item& atAge(std::size_t age) { return items_[indexOf(age)]; }
    const Item& atAge(std::size_t age) const { return items_[indexOf(age)]; }

private:
    std::size_t indexOf(std::size_t age) const {
        return (age < next_ ? next_ : next_ + items_.size()) - 1 - age;
    }

    std::vector<Item> items_;
    std::size_t size_ = 0;
    std::size_t next_ = 0;
};

} // namespace drover::detail
