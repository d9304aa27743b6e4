#include "core/solve/compose/OverShoulder.h"

#include "core/solve/compose/ShotFraming.h"

namespace railwright {

namespace {

/// Where the two are in the picture, as shares of its width from the listener's side.
struct ShoulderLayout {
    double reach;   ///< The inner edge of the listener's head.
    double subject; ///< The middle of the subject's head.
    double cost;
};

/// The textbook's comes first. The later ones show less of the listener, or bring two large heads closer together.
constexpr std::array<ShoulderLayout, 9> shoulderLayouts{{{0.32, 0.65, 0},
                                                         {0.27, 0.65, 0.08},
                                                         {0.27, 0.57, 0.2},
                                                         {0.23, 0.63, 0.15},
                                                         {0.23, 0.52, 0.35},
                                                         {0.19, 0.6, 0.25},
                                                         {0.19, 0.48, 0.5},
                                                         {0.15, 0.55, 0.45},
                                                         {0.11, 0.48, 0.8}}};

class ShoulderViews {
public:
    ShoulderViews(const NamedShot& shot, const Actor& subject, const Actor& listener, double aspect)
        : m_subject(subject), m_listener(listener), m_aspect(aspect), m_height(pictureHeightFor(subject, shot.size)) {
        // The camera's degrees above the line between their eyes, in the order of `ShotAngle`.
        constexpr std::array rises{11.0, 3.0, -4.0};
        const Vec3 between = across(listener.crown() - subject.crown(), worldUp);
        const double slope = degrees(std::atan2(listener.eyes().y - subject.eyes().y, length(between)));
        m_line = {yawOf(unit(between, {0, 0, 1})), slope + rises.at(static_cast<std::size_t>(shot.angle)),
                  length(between)};
    }

    void addWith(Optics optics, std::vector<ShotCandidate>& candidates) const {
        constexpr double costOfDistance = 0.4; // For the square of the logarithm of the distance over the textbook's.
        const double textbookBehind = std::max(0.85 * m_listener.pose.height, 8 * m_listener.headRadius());
        const double behind = m_height * optics.widening / 2 / std::tan(radians(optics.fov) / 2) - m_line.distance;
        if (behind < m_listener.headRadius())
            return;
        const double cost =
            costOfDistance * std::pow(std::log(behind / textbookBehind), 2) + costOfWidening(optics.widening);
        for (const ShoulderLayout& layout : shoulderLayouts) {
            for (const double side : {1, -1}) {
                if (std::optional<ShotCandidate> candidate = swungRound(optics, layout, side)) {
                    candidate->cost += cost;
                    candidates.push_back(*candidate);
                }
            }
        }
    }

private:
    /// `side` is 1 if the listener is at the left of the picture, and -1 if at the right.
    [[nodiscard]] std::optional<ShotCandidate> swungRound(Optics optics, const ShoulderLayout& layout,
                                                          double side) const {
        constexpr double widestSwing = 50;      // In degrees off the line.
        constexpr double swingForUnitCost = 35; // Further round, the listener shows a profile and not a shoulder.
        constexpr double costOfCropping = 1;    // If none of the width of the listener's head is in the picture.
        constexpr int halvings = 9;
        runtime::Frame frame;
        Range swing{0, widestSwing};
        for (int halving = 0; halving < halvings; ++halving) {
            const double tried = (swing.least + swing.most) / 2;
            frame = framedSingle(
                frameFrom(m_line.bearing + side * tried, m_line.elevation, optics.fov, m_aspect, m_subject.time),
                m_subject, m_height * optics.widening, 0.5 + side * (layout.subject - 0.5));
            const Vec3 cheek = m_listener.crown() + rightOf(frame.rotation) * (side * m_listener.headRadius());
            (0.5 + side * (placeOf(frame, cheek).x - 0.5) > layout.reach ? swing.least : swing.most) = tried;
        }
        const double headWidth = sizeAt(frame, m_listener.crown(), 2 * m_listener.headRadius()) / m_aspect;
        if (headWidth <= 0 || swing.most == widestSwing)
            return std::nullopt;
        return ShotCandidate{frame,
                             layout.cost + costOfCropping * std::max(1 - layout.reach / headWidth, 0.0) +
                                 std::pow(swing.most / swingForUnitCost, 2),
                             optics};
    }

    const Actor& m_subject;
    const Actor& m_listener;
    double m_aspect;
    double m_height; ///< The metres that the textbook's picture spans.
    Orbit m_line;    ///< From the subject to the listener, raised to the camera's elevation.
};

} // namespace

std::vector<ShotCandidate> overShoulderCandidates(const NamedShot& shot, const Actor& subject, const Actor& listener,
                                                  double aspect) {
    constexpr std::array fovs{10, 13, 16, 20, 24, 28, 33, 39, 46, 56};
    constexpr double tighter = 0.8; // A closer picture leaves out more of a listener who stands very near.
    const ShoulderViews views(shot, subject, listener, aspect);
    std::vector<ShotCandidate> candidates;
    for (const int fov : fovs) {
        views.addWith({fov, tighter}, candidates);
        for (const double widening : widenings)
            views.addWith({fov, widening}, candidates);
    }
    return candidates;
}

} // namespace railwright
