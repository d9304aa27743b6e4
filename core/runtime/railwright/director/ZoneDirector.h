#pragma once

#include "ZoneMap.h"

#include <string_view>

namespace railwright::runtime {

/// How a director changes between two cameras. A camera that is left out matches any.
struct Transition {
    std::optional<CameraId> from;
    std::optional<CameraId> to;
    double blend = 0;
    BlendCurve curve = BlendCurve::InOut;
    BlendRoute route = BlendRoute::Automatic;
};

struct DirectorSettings {
    CameraId camera = 0; ///< The camera outside every zone.
    double blend = 1;    ///< The seconds that a change takes if no transition matches it.
    ZoneMap map;
    std::vector<Transition> transitions;

    /// The most exact transition for a change. Of two that are as exact, the later one wins.
    [[nodiscard]] Transition transitionFor(CameraId from, CameraId to) const {
        Transition best{{}, {}, blend};
        const auto exactness = [](const Transition& of) { return (of.from ? 1 : 0) + (of.to ? 1 : 0); };
        for (const Transition& transition : transitions)
            if (transition.from.value_or(from) == from && transition.to.value_or(to) == to &&
                exactness(transition) >= exactness(best))
                best = transition;
        return best;
    }

    [[nodiscard]] CameraId cameraFor(const EnteredZones& entered) const {
        return entered.empty() ? camera : map.zones()[entered.back()].camera;
    }
};

/// Drives a `Director` by where the player is, and by the game's requests. Nothing is allocated after construction.
class ZoneDirector {
public:
    static constexpr std::size_t mostRequests = 16;

    /// The settings must outlive the director.
    explicit ZoneDirector(const DirectorSettings& settings) : m_settings(&settings), m_director(settings.camera) {
        m_entered.reserve(settings.map.zones().size());
        m_states.reserve(settings.map.zones().size());
    }

    /// Sets or clears one of the game's states. Returns false if no zone has that state.
    bool setState(std::string_view state, bool set) {
        const std::vector<Zone>& zones = m_settings->map.zones();
        const auto zone =
            std::find_if(zones.begin(), zones.end(), [&](const Zone& each) { return each.state == state; });
        if (zone == zones.end() || state.empty())
            return false;
        m_states.erase(std::remove(m_states.begin(), m_states.end(), state), m_states.end());
        if (set)
            m_states.emplace_back(zone->state);
        return true;
    }

    /// Shows a camera, whatever the zones say, until it is released or another is pushed. With no `blend`, the change
    /// is made as the transitions say. Returns false if there are `mostRequests` already.
    bool push(CameraId camera, std::optional<double> blend = {}) {
        release(camera);
        if (m_requestCount == mostRequests)
            return false;
        m_requests[m_requestCount++] = camera;
        m_askedBlend = blend;
        return true;
    }

    /// Takes back a `push`. Returns false if the camera is not pushed.
    bool release(CameraId camera, std::optional<double> blend = {}) {
        CameraId* const end = m_requests.data() + m_requestCount;
        if (std::remove(m_requests.data(), end, camera) == end)
            return false;
        --m_requestCount;
        if (camera == m_director.live())
            m_askedBlend = blend;
        return true;
    }

    /// Chooses the live camera for the player's aim point, and returns whether that has changed. Call this once for
    /// each picture, before stepping `director()`. The first choice is never a change. After a `respawn`, the zones are
    /// entered afresh, and nothing blends.
    bool choose(double time, Vec3 aim, bool respawn = false) {
        if (respawn)
            m_entered.clear();
        m_settings->map.update(m_entered, aim, [&](std::string_view state) {
            return std::find(m_states.begin(), m_states.end(), state) != m_states.end();
        });
        const CameraId wanted = m_requestCount > 0 ? m_requests[m_requestCount - 1] : m_settings->cameraFor(m_entered);
        const std::optional<double> blend = std::exchange(m_askedBlend, std::nullopt);
        if (!std::exchange(m_started, true))
            m_director = Director(wanted);
        if (respawn && (wanted != m_director.live() || m_director.isBlending())) {
            m_director.change({wanted, time});
            return true;
        }
        if (wanted == m_director.live())
            return false;
        const Transition transition = m_settings->transitionFor(m_director.live(), wanted);
        m_director.change({wanted, time, blend && std::isfinite(*blend) ? std::max(*blend, 0.0) : transition.blend,
                           transition.curve, transition.route});
        return true;
    }

    [[nodiscard]] bool hasRequests() const { return m_requestCount > 0; }
    [[nodiscard]] Director& director() { return m_director; }
    [[nodiscard]] const Director& director() const { return m_director; }

    /// The index of the zone that has chosen the live camera. There is none outside every zone, or during a request.
    [[nodiscard]] std::optional<std::size_t> zone() const {
        return m_entered.empty() || m_requestCount > 0 ? std::nullopt : std::optional<std::size_t>(m_entered.back());
    }

private:
    const DirectorSettings* m_settings;
    Director m_director;
    EnteredZones m_entered;
    std::vector<std::string_view> m_states; ///< Those that are set. Each points into a zone.
    std::array<CameraId, mostRequests> m_requests{};
    std::size_t m_requestCount = 0;
    std::optional<double> m_askedBlend;
    bool m_started = false;
};

} // namespace railwright::runtime
