#include "renderer/simulation/tool_store.h"

#include "model/core/error.h"

namespace imprint {
namespace {

constexpr std::size_t capacity = std::size_t{4096} * 4096; // texels

} // namespace

ToolStore::ToolStore(Gpu& gpu)
    : m_gpu(gpu), m_buffer(gpu.device(), capacity * sizeof(float), vk::BufferUsageFlagBits::eStorageBuffer)
{
}

void ToolStore::require(std::span<const Contact> contacts)
{
    if (tryToAdd(contacts)) {
        return;
    }
    m_offsets.clear();
    m_used = 0;
    m_gpu.barrier();
    if (!tryToAdd(contacts)) {
        throw Error("the brushes that touch the ground at once hold more than {} texels", capacity);
    }
}

bool ToolStore::tryToAdd(std::span<const Contact> contacts)
{
    for (const Contact& contact : contacts) {
        const std::span<const float> profile = contact.tool->profile.values();
        if (m_offsets.contains(contact.tool)) {
            continue;
        }
        if (m_used + profile.size() > capacity) {
            return false;
        }
        m_gpu.upload(m_buffer, profile, m_used * sizeof(float));
        m_offsets.emplace(contact.tool, static_cast<int>(m_used));
        m_used += profile.size();
    }
    return true;
}

} // namespace imprint
