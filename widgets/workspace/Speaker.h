#pragma once

#include "core/io/audio/Sound.h"

#include <memory>
#include <span>

namespace railwright {

/// Somewhere to send sound at `Soundtrack::rate`.
class Speaker {
public:
    /// Opens the system's usual output. Throws an Error that says why, if there is none.
    [[nodiscard]] static std::unique_ptr<Speaker> open();

    virtual ~Speaker() = default;
    /// How many samples have been written and not yet heard.
    [[nodiscard]] virtual std::size_t queued() const = 0;
    /// Queues samples, and returns how many there was room for.
    virtual std::size_t write(std::span<const StereoSample> samples) = 0;
    /// Drops whatever is queued.
    virtual void discard() = 0;
};

} // namespace railwright
