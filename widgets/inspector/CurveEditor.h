#pragma once

#include "widgets/inspector/FieldEditor.h"

namespace railwright {

class CurvePlot;
class NumberField;
class TrySlider;

/// Edits the points of one binding: on a plot, or as the numbers of the chosen point. Its slider shows the camera at
/// any value of the input, for as long as the slider is held.
class CurveEditor : public FieldEditor {
public:
    CurveEditor(Workspace& workspace, const Field& description);

    void showValues(const std::vector<Value>& values) override;

private:
    [[nodiscard]] NumberField* numberFieldFor(std::size_t axis);
    void showChosenPoint();
    /// Proposes new points, and shows the camera at the chosen point's input meanwhile.
    void proposePoints(const Outline& points, std::function<void()> cancel);
    void finishPoints(bool kept);
    void proposeHeld(const Outline& points, double input, std::function<void()> cancel);

    Workspace& m_workspace;
    CurvePlot* m_plot;
    TrySlider* m_slider;
    std::array<NumberField*, 2> m_numbers{};
    Outline m_points;   ///< As they are without any edit in progress.
    Outline m_proposed; ///< As the drag or the scrub in progress has them, or empty.
    Range m_inputs;
};

} // namespace railwright
