#include "widgets/inspector/PickPanel.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QFormLayout>
#include <QLabel>

namespace railwright {

namespace {

QString number(double value, int decimals = 3) {
    const double scale = std::pow(10, decimals);
    return QString::number(std::round(value * scale) / scale + 0.0, 'f', decimals);
}

QString triple(Vec3 v) {
    return number(v.x) + ", " + number(v.y) + ", " + number(v.z);
}

QList<std::pair<QString, QString>> rowsOf(const Pick& pick) {
    const Unprojection& steps = pick.steps;
    QList<std::pair<QString, QString>> rows{{"Object", pick.hit ? qs(pick.hit->object) : "Nothing"}};
    if (pick.hit)
        rows.append({{"Position", triple(pick.hit->position)},
                     {"Normal", triple(pick.hit->normal)},
                     {"Distance", number(pick.hit->distance) + " m"}});
    rows.append(
        {{"Pixel", QString("%1, %2 in %3×%4").arg(pick.pixel.x).arg(pick.pixel.y).arg(pick.size.x).arg(pick.size.y)},
         {"Normalised", number(steps.normalised.x, 4) + ", " + number(steps.normalised.y, 4)},
         {"Near point", triple(steps.nearPoint)},
         {"Far point", triple(steps.farPoint)},
         {"Direction", triple(steps.ray.direction)}});
    return rows;
}

} // namespace

PickPanel::PickPanel(Workspace& workspace) {
    setObjectName("pickPanel");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.pick != after.pick)
            showPick(after.pick.get());
    });
    showPick(nullptr);
}

void PickPanel::showPick(const Pick* pick) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(3);
    if (pick == nullptr) {
        QLabel* how =
            theme::label("Click in the camera view to see the ray through that pixel, and what it hits.", "quiet");
        how->setWordWrap(true);
        form->addRow(how);
    } else {
        for (const auto& [name, words] : rowsOf(*pick)) {
            QLabel* value = theme::label(words);
            value->setObjectName(name);
            value->setWordWrap(true);
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            form->addRow(theme::label(name, "quiet"), value);
        }
    }
    setWidget(page);
}

} // namespace railwright
