#include "widgets/inspector/CurveEditor.h"

#include "core/document/Bindings.h"
#include "core/document/Values.h"
#include "core/tools/edits/BindingEdits.h"
#include "widgets/controls/NumberField.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/CurvePlot.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>

namespace railwright {

/// A slider that follows the mouse from wherever it is pressed, and counts only while it is held.
class TrySlider : public QSlider {
public:
    TrySlider() : QSlider(Qt::Horizontal) {
        setObjectName("try");
        setRange(0, 1000);
        setFocusPolicy(Qt::NoFocus);
        setToolTip("Hold and drag to see the camera at any value of this input. Nothing is changed.");
    }

    std::function<void(double share)> onHeld;

protected:
    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(isSliderDown() || event->button() == Qt::LeftButton);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!isSliderDown())
            return;
        constexpr double halfHandle = 7;
        const double share = std::clamp((event->position().x() - halfHandle) / (width() - 2 * halfHandle), 0.0, 1.0);
        setValue(static_cast<int>(std::lround(share * maximum())));
        onHeld(share);
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
    void hideEvent(QHideEvent* /*event*/) override { setSliderDown(false); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

namespace {

/// The ranges that hold a curve, with room above and below to drag its points into.
PlotRanges rangesFor(const Outline& points, Range usualInputs, const Field& setting) {
    PlotRanges ranges{usualInputs, {infinity, -infinity}};
    for (const auto& [input, value] : points) {
        ranges.inputs = {std::min(ranges.inputs.least, input), std::max(ranges.inputs.most, input)};
        ranges.values = {std::min(ranges.values.least, value), std::max(ranges.values.most, value)};
    }
    const double room =
        std::max({(ranges.values.most - ranges.values.least) / 4, std::abs(ranges.values.most) / 4, 50 * setting.step});
    ranges.values = {ranges.values.least - room, ranges.values.most + room};
    return ranges;
}

} // namespace

CurveEditor::CurveEditor(Workspace& workspace, const Field& description)
    : FieldEditor(workspace, description), m_workspace(workspace), m_plot(new CurvePlot), m_slider(new TrySlider) {
    auto* parts = new QWidget;
    auto* grid = new QGridLayout(parts);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnMinimumWidth(0, 76);
    grid->addWidget(m_plot, 0, 0, 1, 3);
    grid->addWidget(theme::label("Point", "quiet"), 1, 0);
    for (const int axis : {0, 1}) {
        grid->addWidget(numberFieldFor(static_cast<std::size_t>(axis)), 1, 1 + axis);
        grid->setColumnStretch(1 + axis, 1);
    }
    grid->addWidget(theme::label("Try", "quiet"), 2, 0);
    grid->addWidget(m_slider, 2, 1, 1, 2);
    addControl(parts);

    connect(m_plot, &CurvePlot::chosenChanged, this, &CurveEditor::showChosenPoint);
    connect(m_plot, &CurvePlot::edited, this, [this](const Outline& points) { commit(Value(points)); });
    connect(m_plot, &CurvePlot::dragged, this,
            [this](const Outline& points) { proposePoints(points, [this] { m_plot->cancelDrag(); }); });
    connect(m_plot, &CurvePlot::dragEnded, this, &CurveEditor::finishPoints);
    m_slider->onHeld = [this](double share) {
        proposeHeld(m_points, std::lerp(m_inputs.least, m_inputs.most, share),
                    [this] { m_slider->setSliderDown(false); });
    };
    connect(m_slider, &QSlider::sliderReleased, this, [this] { finishPoints(false); });
}

NumberField* CurveEditor::numberFieldFor(std::size_t axis) {
    auto* box = m_numbers.at(axis) = new NumberField({}, 0.02);
    box->setToolTip(axis == 0 ? "The chosen point's input." : "The setting's value at the chosen point.");
    connect(box, &NumberField::typed, this, [this, axis](std::optional<double> number) {
        Outline points = m_points;
        double& changed = points.at(m_plot->chosen()).at(axis);
        changed = number.value_or(changed);
        commit(Value(points));
    });
    connect(box, &NumberField::scrubbed, this, [this, axis, box](double total) {
        Outline points = m_points;
        double& changed = points.at(m_plot->chosen()).at(axis);
        changed = roundedForFile(changed + total);
        proposePoints(points, [box] { box->endScrub(false); });
    });
    connect(box, &NumberField::scrubEnded, this, &CurveEditor::finishPoints);
    return box;
}

void CurveEditor::showValues(const std::vector<Value>& /*values*/) {
    // While an input is held, the project's curves are level stand-ins, which are not for showing.
    const Project& settled = m_workspace.history().settled();
    if (!exists(settled, firstPart()))
        return;
    const Camera& camera = *railwright::find(settled.cameras, firstPart().id);
    const CameraBinding& binding = camera.bindings[firstPart().index];
    const PlotRanges ranges =
        rangesFor(binding.points, usualRangeOf(binding.input, camera, settled), settingOf(binding));
    m_points = binding.points;
    m_inputs = ranges.inputs;
    m_plot->showCurve(m_proposed.empty() ? m_points : m_proposed, ranges, settingOf(binding).range);
    m_numbers[0]->setUnit(qs(unitOfInput(binding.input)));
    m_numbers[1]->setUnit(qs(settingOf(binding).unit));
    showChosenPoint();
}

void CurveEditor::showChosenPoint() {
    for (std::size_t axis = 0; axis < m_numbers.size(); ++axis)
        m_numbers.at(axis)->showNumber((m_proposed.empty() ? m_points : m_proposed).at(m_plot->chosen()).at(axis));
}

void CurveEditor::proposePoints(const Outline& points, std::function<void()> cancel) {
    m_proposed = points;
    proposeHeld(points, points.at(m_plot->chosen())[0], std::move(cancel));
}

void CurveEditor::proposeHeld(const Outline& points, double input, std::function<void()> cancel) {
    m_plot->markInput(input);
    m_workspace.drag().begin(std::move(cancel));
    m_workspace.edit([&](History& history) {
        const Ref part = firstPart();
        const Project edited = setValue(history.settled(), {part}, field().key, points).project;
        const std::string& name = railwright::find(edited.cameras, part.id)->bindings.at(part.index).input;
        history.propose({"Try " + name, withInputHeld(edited, part.id, name, input), history.selection()});
    });
}

void CurveEditor::finishPoints(bool kept) {
    m_plot->markInput({});
    if (const Outline points = std::exchange(m_proposed, {}); kept && !points.empty())
        propose([&](const Value&) { return Value(points); }, {});
    finish(kept);
}

} // namespace railwright
