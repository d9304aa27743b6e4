#include "core/io/export/FramePacker.h"

#include <railwright/PackedFrames.h>

#include <utility>

namespace railwright {

namespace {

struct PackedChannel {
    const char* name = "";
    double scale = 1; ///< The steps in one unit of the value, or in one metre if it is a length.
    bool isLength = false;
};

/// Rounding to these steps moves a camera by at most 0.7 mm, and turns it by at most 0.0072 degrees.
constexpr std::array<PackedChannel, 18> packedChannels{{{"position.x", 1250, true},
                                                        {"position.y", 1250, true},
                                                        {"position.z", 1250, true},
                                                        {"rotation.x", 16'000},
                                                        {"rotation.y", 16'000},
                                                        {"rotation.z", 16'000},
                                                        {"rotation.w", 16'000},
                                                        {"fovVertical", 500},
                                                        {"fovHorizontal", 500},
                                                        {"near", 1e6, true},
                                                        {"far", 1000, true},
                                                        {"cut", 1},
                                                        {"jump", 1},
                                                        {"focusDistance", 1000, true},
                                                        {"fStop", 1000},
                                                        {"fadeDistance", 1000, true},
                                                        {"black", 10'000},
                                                        {"timeScale", 10'000}}};

std::array<double, packedChannels.size()> channelValues(const runtime::Frame& f, double fadeDistance) {
    return {f.position.x,       f.position.y,    f.position.z,     f.rotation.x, f.rotation.y, f.rotation.z,
            f.rotation.w,       f.fov.vertical,  f.fov.horizontal, f.nearPlane,  f.farPlane,   f.cut ? 1.0 : 0.0,
            f.jump ? 1.0 : 0.0, f.focusDistance, f.fStop,          fadeDistance, f.black,      f.timeScale};
}

} // namespace

void FramePacker::PackedValues::add(double number) {
    const std::int64_t next = std::llround(std::clamp(number * scale, -1e14, 1e14));
    const std::int64_t nextRate = next - std::exchange(value, next);
    const std::int64_t change = nextRate - std::exchange(rate, nextRate);
    if (change == 0) {
        ++zerosDue;
        return;
    }
    text.append(std::exchange(zerosDue, 0), 'A');
    for (auto rest = static_cast<std::size_t>(2 * std::abs(change) + (change < 0 ? 1 : 0)); rest > 0; rest /= 32)
        text += runtime::base64Digits[rest % 32 + (rest >= 32 ? 32 : 0)];
}

FramePacker::FramePacker(const runtime::Space& space) : m_space(space) {
    for (const PackedChannel& channel : packedChannels)
        m_channels.push_back({channel.scale / (channel.isLength ? space.unit : 1)});
}

void FramePacker::add(const FrameBatch& batch) {
    for (std::size_t index = 0; index < batch.frames.size(); ++index) {
        const FrameNotes& notes = batch.notes[index];
        const auto values = channelValues(m_space.frameOut(batch.frames[index]), notes.fadeDistance * m_space.unit);
        for (std::size_t channel = 0; channel < values.size(); ++channel)
            m_channels[channel].add(values.at(channel));
        for (const Faded& faded : notes.faded)
            addFaded(faded, batch.first + index);
    }
}

void FramePacker::addFaded(const Faded& faded, std::size_t frame) {
    constexpr double opacityScale = 1000;
    std::size_t& latest = m_latestSpans.try_emplace({faded.owner.id, faded.part}, m_spans.size()).first->second;
    if (latest == m_spans.size() || m_spans[latest].end != frame) {
        latest = m_spans.size();
        m_spans.push_back({faded, frame, frame, {opacityScale}});
    }
    m_spans[latest].opacity.add(faded.opacity);
    ++m_spans[latest].end;
}

void FramePacker::write(JsonWriter& writer) const {
    writer.openList("channels");
    for (std::size_t index = 0; index < m_channels.size(); ++index) {
        // The first channel keeps its last zeros, because its length gives the number of frames.
        const PackedValues& channel = m_channels[index];
        writer.addItem({{"name", packedChannels.at(index).name},
                        {"scale", channel.scale},
                        {"values", index == 0 ? channel.whole() : channel.text}});
    }
    writer.close();
    writer.openList("faded");
    for (const FadedSpan& span : m_spans)
        writer.addItem({{"object", span.object.name},
                        {"first", span.first},
                        {"scale", span.opacity.scale},
                        {"values", span.opacity.whole()}});
    writer.close();
}

} // namespace railwright
