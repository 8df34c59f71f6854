<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>12</height>
  <width>12</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9500000476837158e-01</minHitRate>
    <maxFalseAlarm>5.0000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>100</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>BASIC</mode></featureParams>
  <stageNum>2</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>6</maxWeakCount>
      <stageThreshold>-1.3896868228912354e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 2.7797326445579529e-02</internalNodes>
          <leafValues>
            -6.5094339847564697e-01 7.0238095521926880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -4.9604818224906921e-02</internalNodes>
          <leafValues>
            6.4843797683715820e-01 -5.7371437549591064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 1.5593735501170158e-02</internalNodes>
          <leafValues>
            -5.8563709259033203e-01 3.8436245918273926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -4.2864512652158737e-02</internalNodes>
          <leafValues>
            7.5781661272048950e-01 -3.9008569717407227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -6.3592465594410896e-03</internalNodes>
          <leafValues>
            4.6738502383232117e-01 -4.8447793722152710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 0 6.1212475411593914e-03</internalNodes>
          <leafValues>
            -6.2669080495834351e-01 3.6190581321716309e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>10</maxWeakCount>
      <stageThreshold>-1.3162811994552612e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 5 -4.6731717884540558e-02</internalNodes>
          <leafValues>
            4.3243244290351868e-01 -7.3417723178863525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -7.5101822614669800e-02</internalNodes>
          <leafValues>
            4.2490407824516296e-01 -6.9585186243057251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -2.8631303459405899e-02</internalNodes>
          <leafValues>
            4.3294700980186462e-01 -5.0977402925491333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 2.7724143583327532e-03</internalNodes>
          <leafValues>
            -5.1863521337509155e-01 2.9384458065032959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 4.0534734725952148e-03</internalNodes>
          <leafValues>
            -5.6003510951995850e-01 2.9591128230094910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 2.1136840805411339e-02</internalNodes>
          <leafValues>
            -4.6862548589706421e-01 4.3618577718734741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -1.4704551547765732e-02</internalNodes>
          <leafValues>
            -7.0953476428985596e-01 1.8635605275630951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 3.4464381635189056e-02</internalNodes>
          <leafValues>
            -3.7703561782836914e-01 4.3998083472251892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 7.7459174208343029e-03</internalNodes>
          <leafValues>
            -4.8346367478370667e-01 3.2968989014625549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -1.4747981913387775e-03</internalNodes>
          <leafValues>
            2.7660652995109558e-01 -6.3331133127212524e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          3 8 6 2 -1.</_>
        <_>
          3 9 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 3 6 -1.</_>
        <_>
          7 3 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 5 4 -1.</_>
        <_>
          1 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 6 2 -1.</_>
        <_>
          3 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 2 4 -1.</_>
        <_>
          9 3 1 2 2.</_>
        <_>
          10 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 7 3 -1.</_>
        <_>
          3 8 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 9 6 -1.</_>
        <_>
          1 3 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 6 2 -1.</_>
        <_>
          7 3 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 6 2 -1.</_>
        <_>
          6 7 3 1 2.</_>
        <_>
          9 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 6 1 -1.</_>
        <_>
          5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 12 3 -1.</_>
        <_>
          0 5 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 2 2 -1.</_>
        <_>
          4 4 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 6 2 -1.</_>
        <_>
          2 9 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          7 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 4 2 -1.</_>
        <_>
          1 7 2 1 2.</_>
        <_>
          3 8 2 1 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
