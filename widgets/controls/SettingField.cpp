#include "widgets/controls/SettingField.h"

#include "widgets/controls/Text.h"

namespace railwright {

SettingField::SettingField(const Field& field) : NumberField(qs(field.unit), field.step), m_range(field.range) {
    setObjectName(qs(field.key));
    setToolTip(tipText(qs(field.help)));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &NumberField::typed, this, [this](std::optional<double> number) {
        if (number && std::isfinite(*number))
            change(*number);
    });
    connect(this, &NumberField::scrubbed, this, [this](double total) {
        m_beforeScrub = m_beforeScrub.value_or(m_value);
        change(roundedForFile(*m_beforeScrub + total));
    });
    connect(this, &NumberField::scrubEnded, this, [this](bool kept) {
        if (const std::optional<double> before = std::exchange(m_beforeScrub, std::nullopt); before && !kept)
            change(*before);
    });
}

void SettingField::setValue(double value) {
    m_value = value;
    showNumber(value);
}

void SettingField::change(double value) {
    setValue(std::clamp(value, m_range.least, m_range.most));
    Q_EMIT edited(m_value);
}

} // namespace railwright
