#pragma once

#include "SubjectPose.h"
#include "World.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace railwright::runtime {

/// How a camera fades what is close to the eye, and objects that hide its subject.
struct Fade {
    double distance = 0;  ///< Surfaces and the subject dissolve when they are nearer than this many metres.
    double subject = 0.5; ///< An orbit's subject dissolves when it is nearer than this share of its own height.
    bool occluders = false;
    double opacity = 0.25;
    double seconds = 0.25;
};

/// Returns the opacity of a surface that is `metres` from the eye: 1 at the fade distance, falling to 0 at a third of
/// the fade distance.
[[nodiscard]] inline double nearOpacity(double metres, double fadeDistance) {
    return fadeDistance > 0 ? std::clamp(1.5 * metres / fadeDistance - 0.5, 0.0, 1.0) : 1;
}

/// An object that is drawn partly transparent in one frame.
struct Faded {
    std::string_view object;
    double opacity = 1;
    std::uint64_t id = 0; ///< The world's own number for an occluder. It is 0 for a subject, and in a baked take.
};

/// The objects that are faded in one frame. Any beyond its capacity are left as they are.
class FadedList {
public:
    static constexpr std::size_t capacity = 32;

    [[nodiscard]] const Faded* begin() const { return m_items.data(); }
    [[nodiscard]] const Faded* end() const { return m_items.data() + m_size; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] Faded& operator[](std::size_t index) { return m_items[index]; }
    void shrinkTo(std::size_t size) { m_size = size; }

    void add(const Faded& faded) {
        if (m_size < capacity)
            m_items[m_size++] = faded;
    }

private:
    std::array<Faded, capacity> m_items;
    std::size_t m_size = 0;
};

/// Fades the objects between the eye and a subject, and fades them back in once they have passed.
class OccluderFade final : private OccluderList {
public:
    /// Follows a frame that lasted `seconds`. `world` is null while nothing is to be faded. After a `cut`, the objects
    /// in the way start fully faded, and the rest are whole.
    void step(const Fade& fade, const World* world, Vec3 eye, const SubjectPose& subject, double seconds, bool cut) {
        if (cut)
            m_faded.shrinkTo(0);
        m_crossed.fill(false);
        if (world != nullptr)
            for (const Vec3 part : {aimPoint(subject), middleOf(subject)})
                world->occluders(eye, part, *this);

        const double change = !cut && fade.seconds > 0 ? (1 - fade.opacity) * seconds / fade.seconds : 1;
        std::size_t kept = 0;
        for (std::size_t index = 0; index < m_faded.size(); ++index) {
            Faded faded = m_faded[index];
            faded.opacity = m_crossed[index] ? std::max(faded.opacity - change, fade.opacity)
                                             : faded.opacity + (fade.opacity < 1 ? change : 1);
            if (faded.opacity < 1 - 1e-9)
                m_faded[kept++] = faded;
        }
        m_faded.shrinkTo(kept);
    }

    [[nodiscard]] const FadedList& faded() const { return m_faded; }

private:
    void add(Occluder occluder) override {
        std::size_t index = 0;
        while (index < m_faded.size() && m_faded[index].id != occluder.id)
            ++index;
        if (index == m_faded.size())
            m_faded.add({occluder.name, 1, occluder.id});
        if (index < m_faded.size())
            m_crossed[index] = true;
    }

    FadedList m_faded;
    std::array<bool, FadedList::capacity> m_crossed{}; ///< Whether each of `m_faded` is in the way in this frame.
};

} // namespace railwright::runtime
