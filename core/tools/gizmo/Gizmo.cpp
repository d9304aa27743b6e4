#include "core/tools/gizmo/Gizmo.h"

#include "core/document/Transform.h"
#include "core/document/Values.h"

#include <fmt/format.h>

namespace railwright {

namespace {

constexpr double armPixels = 84;
constexpr double gripReach = 6;

bool encloses(const std::vector<Pixel>& polygon, Pixel at) {
    bool inside = false;
    for (std::size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        const Pixel a = polygon[i];
        const Pixel b = polygon[j];
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

double gapTo(const Shape2D& figure, Pixel at) {
    if (figure.fill && encloses(figure.points, at))
        return 0;
    double least = infinity;
    for (std::size_t index = 1; index < figure.points.size(); ++index)
        least = std::min(least, gapTo(at, figure.points[index - 1], figure.points[index]));
    return least;
}

/// Lays out grips around a pivot. Lengths are in arms, where one arm appears `armPixels` long on screen.
class Builder {
public:
    Builder(Gizmo& gizmo, const View& view, Pixel centre)
        : m_gizmo(gizmo), m_view(view), m_centre(centre), m_arm(armPixels * view.metresPerPixel(gizmo.pivot)) {}

    void addCentre(Grip::Type type) {
        add(type, m_view.forward(), {{circle(m_centre, 9), colours::handle, 1.5, colours::handle.faded(0)}});
    }

    void addFoot(Vec3 foot) {
        const std::optional<Pixel> at = m_view.project(foot);
        if (!at)
            return;
        const Pixel wide{11, 0};
        const Pixel tall{0, 7};
        add(Grip::Type::Surface, worldUp,
            {{{*at - wide, *at - tall, *at + wide, *at + tall},
              colours::currentRail,
              1.5,
              colours::currentRail.faded(0.3)}});
    }

    void addArm(Grip::Type type, std::size_t index) {
        const Pixel tip = pixelOf(axis(index));
        if (length(tip - m_centre) < armPixels / 5)
            return; // An axis that is seen end on could not be dragged, so it gets no grip.
        const Pixel along = (tip - m_centre) * (1 / length(tip - m_centre));
        const Pixel side{-along.y * 5, along.x * 5};
        const Colour colour = colours::axes.at(index);
        const std::vector<Pixel> head = type == Grip::Type::Axis ? std::vector{tip + side, tip + along * 15, tip - side}
                                                                 : rectangle(tip - Pixel{5, 5}, tip + Pixel{5, 5});
        add(type, axis(index), {{{m_centre + along * 12, tip}, colour, 2.5}, {head, colour, 1, colour}});
    }

    void addPlane(std::size_t index) {
        const Vec3 sight = m_view.sightTo(m_gizmo.pivot);
        if (std::abs(dot(axis(index), sight)) < 0.2)
            return;
        const auto nearSide = [&](Vec3 v) { return dot(v, sight) > 1e-9 ? -v : v; };
        const Vec3 u = nearSide(axis((index + 1) % 3));
        const Vec3 v = nearSide(axis((index + 2) % 3));
        const auto at = [&](double a, double b) { return pixelOf(u * a + v * b); };
        const Colour colour = colours::axes.at(index);
        add(Grip::Type::Plane, axis(index),
            {{{at(0.28, 0.28), at(0.52, 0.28), at(0.52, 0.52), at(0.28, 0.52)}, colour, 1.2, colour.faded(0.35)}});
    }

    void addRing(std::size_t index) {
        Shape2D ring{{}, colours::axes.at(index), 2.5};
        for (int angle = 0; angle <= 360; angle += 6)
            ring.points.push_back(pixelOf(turn(axis(index), angle) * axis((index + 1) % 3)));
        add(Grip::Type::Ring, axis(index), {ring});
    }

    /// The track lies beyond the reach of the arms: above them, or below them at the top of the view.
    void addTension(double tension) {
        constexpr double offset = armPixels + 34;
        const Pixel start = m_centre + Pixel{-Grip::tensionTrack / 2, m_centre.y > offset + 30 ? -offset : offset};
        const Pixel end = start + Pixel{Grip::tensionTrack, 0};
        m_gizmo.legend.figures = {{{start, end}, colours::outline, 5}, {{start, end}, colours::currentRail, 2}};
        m_gizmo.legend.labels = {{start + Pixel{0, -16},
                                  tension == 1 ? "Sharp corner" : fmt::format("Tension {:.2f}", tension),
                                  colours::currentRail}};
        add(Grip::Type::Tension, worldAxes[0],
            {{circle(start + (end - start) * tension, 6), colours::outline, 1.5, colours::currentRail}});
    }

private:
    [[nodiscard]] Vec3 axis(std::size_t index) const { return m_gizmo.axes * worldAxes.at(index); }
    [[nodiscard]] Pixel pixelOf(Vec3 arms) const {
        return m_view.project(m_gizmo.pivot + arms * m_arm).value_or(m_centre);
    }
    void add(Grip::Type type, Vec3 axis, std::vector<Shape2D> figures) {
        m_gizmo.grips.push_back({type, axis, std::move(figures)});
    }

    Gizmo& m_gizmo;
    const View& m_view;
    Pixel m_centre;
    double m_arm;
};

/// Whether a transform about the pivot would change anything. A grip that would change nothing is not shown.
bool responds(const Project& project, const Selection& parts, const Transform& transform) {
    return parts.size() > 1 || !sameContent(transformed(project, parts, transform), project);
}

void addRings(Builder& builder, const Project& project, const Selection& parts, Vec3 pivot) {
    for (const std::size_t axis : {1U, 0U, 2U})
        if (responds(project, parts, {.pivot = pivot, .turn = turn(worldAxes.at(axis), 10)}))
            builder.addRing(axis);
}

void addScales(Builder& builder, const Project& project, const Selection& parts, Vec3 pivot) {
    if (responds(project, parts, {.pivot = pivot, .scale = {2, 2, 2}}))
        builder.addCentre(Grip::Type::Scale);
    if (parts.size() > 1 || parts.begin()->kind == Kind::Prop || parts.begin()->kind == Kind::Zone)
        for (std::size_t axis = 0; axis < 3; ++axis)
            builder.addArm(Grip::Type::Stretch, axis);
}

/// Whether a part is a point that has the rail on both sides.
bool isBend(const Project& project, Ref ref) {
    const Shared<Rail> rail = ref.kind == Kind::Point ? find(project.rails, ref.id) : nullptr;
    return rail && (rail->closed || (ref.index > 0 && ref.index + 1 < rail->points.size()));
}

void addMoves(Builder& builder, const Gizmo& gizmo) {
    // Something that rests on the floor slides over the floor when it is dragged by its centre.
    if (gizmo.foot && distance(*gizmo.foot, gizmo.pivot) < 0.02) {
        builder.addFoot(*gizmo.foot);
    } else {
        builder.addCentre(Grip::Type::Plane);
        if (gizmo.foot)
            builder.addFoot(*gizmo.foot);
    }
    for (std::size_t axis = 0; axis < 3; ++axis)
        builder.addArm(Grip::Type::Axis, axis);
    for (std::size_t axis = 0; axis < 3; ++axis)
        builder.addPlane(axis);
}

} // namespace

const Grip* Gizmo::gripAt(Pixel pixel) const {
    const Grip* best = nullptr;
    double least = gripReach;
    for (const Grip& grip : grips) {
        for (const Shape2D& figure : grip.figures) {
            if (const double gap = gapTo(figure, pixel); gap < least) {
                least = gap;
                best = &grip;
            }
        }
    }
    return best;
}

std::optional<Gizmo> gizmoFor(const ToolContext& context) {
    const Project& project = context.project();
    const Tool tool = context.settings.tool;
    const Selection parts = movable(project, context.selection);
    if (parts.empty() || addsThings(tool) || (parts.size() == 1 && parts.begin()->kind == Kind::Corner))
        return std::nullopt;
    Bounds bounds;
    for (const Ref ref : parts)
        bounds.add(positionOf(project, ref).value_or(Vec3()));
    Gizmo gizmo{.pivot = bounds.centre()};
    const std::optional<Pixel> centre = context.view.project(gizmo.pivot);
    if (!centre || distance(gizmo.pivot, context.view.eye) < 0.25)
        return std::nullopt;
    if (const Ref first = *parts.begin();
        parts.size() == 1 && tool == Tool::Scale && (first.kind == Kind::Prop || first.kind == Kind::Zone))
        gizmo.axes = turn(worldUp, std::get<double>(valueOf(project, first, "yaw")));

    Builder builder(gizmo, context.view, *centre);
    if (tool == Tool::Rotate) {
        addRings(builder, project, parts, gizmo.pivot);
    } else if (tool == Tool::Scale) {
        addScales(builder, project, parts, gizmo.pivot);
    } else {
        gizmo.foot = context.ignoringSelection().floorPointBelow(gizmo.pivot);
        addMoves(builder, gizmo);
        if (parts.size() == 1 && isBend(project, *parts.begin()))
            builder.addTension(std::get<double>(valueOf(project, *parts.begin(), "tension")));
    }
    return gizmo.grips.empty() ? std::nullopt : std::optional(gizmo);
}

void drawGizmo(Overlay& overlay, const Gizmo& gizmo, const Grip* lit) {
    std::ranges::copy(gizmo.legend.figures, std::back_inserter(overlay.figures));
    std::ranges::copy(gizmo.legend.labels, std::back_inserter(overlay.labels));
    for (const Grip& grip : gizmo.grips) {
        for (Shape2D figure : grip.figures) {
            if (&grip == lit) {
                figure.line = colours::hover;
                figure.width += 0.8;
                if (figure.fill)
                    figure.fill = colours::hover.faded(std::max(0.4, figure.fill->alpha / 255.0));
            }
            overlay.figures.push_back(std::move(figure));
        }
    }
}

} // namespace railwright
