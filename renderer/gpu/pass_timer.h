#pragma once

#include "renderer/gpu/device.h"

#include <string>
#include <vector>

namespace imprint {

/// Times passes on the device.
class PassTimer {
public:
    struct Time {
        std::string pass;
        double milliseconds = 0; // of one run, on average
        int runs = 0;
    };

    explicit PassTimer(const Device& device);

    /// Counts the work since the last mark as a run of `pass`, or not at all if that is null. Not inside a
    /// render pass.
    void mark(vk::CommandBuffer commands, const char* pass);
    /// Of the marks since the last call, whose work must have finished.
    std::vector<Time> take();

private:
    Device m_device;
    vk::UniqueQueryPool m_pool;
    std::vector<const char*> m_marks;
};

} // namespace imprint
