#include "model/brush/tire_size.h"

#include "model/core/error.h"

#include <QRegularExpression>

namespace imprint {

TireSize parseTireSize(const std::string& code)
{
    constexpr double inch = 0.0254;
    const QRegularExpression pattern(
        R"(^\s*(?:P|LT)?\s*([\d.]+)\s*([/x])\s*([\d.]+)\s*(?:Z?R|[-DB])\s*([\d.]+)\s*(?:LT|C)?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(code));
    if (!match.hasMatch()) {
        throw Error("'{}' is not a tire size such as 265/70R17 or 33x12.50R15", code);
    }
    const double first = match.captured(1).toDouble();
    const double second = match.captured(3).toDouble();
    const double rim = match.captured(4).toDouble() * inch;
    const TireSize size = match.captured(2) == "/"
                              ? TireSize{first / 1000, rim + 2 * first / 1000 * second / 100}
                              : TireSize{second * inch, first * inch};
    if (size.width < 0.02 || size.width > 2 || size.diameter <= rim || size.diameter < 0.1 ||
        size.diameter > 5) {
        throw Error("'{}' would be {:g} m wide and {:g} m tall, which is no tire", code, size.width,
                    size.diameter);
    }
    return size;
}

} // namespace imprint
