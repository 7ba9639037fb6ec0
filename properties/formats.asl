// Every code of a narrow format comes back from its value, and from wider formats that hold it.
//
//     aslkit prove --spec . properties/formats.asl

// NaNs come back quiet, so they need only stay NaNs.
pure func ComesBack(code: integer, format: NumFormat, through: NumFormat) => boolean
begin
    let value = NumDecode(code, format);
    let wide = NumPack(NumRound(value, through, NumIEEE()), through);
    let back = NumPack(NumRound(NumDecode(wide, through), format, NumIEEE()), format);
    return if NumIsNaN(value) then NumIsNaN(NumDecode(back, format)) else back == code;
end;

pure func RoundTrips(code: integer, format: NumFormat) => boolean
begin
    return ComesBack(code, format, format) && ComesBack(code, format, NumFormat_FP32);
end;

func PropertyRoundTrips_E5M2(code: bits(8)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E5M2);
end;

func PropertyRoundTrips_E4M3(code: bits(8)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E4M3);
end;

func PropertyRoundTrips_HiF8(code: bits(8)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_HiF8);
end;

func PropertyRoundTrips_E8M0(code: bits(8)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E8M0);
end;

func PropertyRoundTrips_E3M2(code: bits(6)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E3M2);
end;

func PropertyRoundTrips_E2M3(code: bits(6)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E2M3);
end;

func PropertyRoundTrips_E2M1(code: bits(4)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E2M1);
end;

func PropertyRoundTrips_E1M2(code: bits(4)) => boolean
begin
    return RoundTrips(UInt(code), NumFormat_E1M2);
end;
