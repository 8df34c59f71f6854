<?xml version="1.0"?>
<opencv_storage>
<stage0>
  <threeBandWeight value="3"/>
  <maxWeakCount>6</maxWeakCount>
  <stageThreshold>-1.3896868228912354e+00</stageThreshold>
  <weakClassifiers>
    <_>
      <internalNodes>
        0 -1 5641 2.7797326445579529e-02</internalNodes>
      <leafValues>
        -6.5094339847564697e-01 7.0238095521926880e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 8716 -4.9604818224906921e-02</internalNodes>
      <leafValues>
        6.4843797683715820e-01 -5.7371437549591064e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 2434 1.5593735501170158e-02</internalNodes>
      <leafValues>
        -5.8563709259033203e-01 3.8436245918273926e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 5578 -4.2864512652158737e-02</internalNodes>
      <leafValues>
        7.5781661272048950e-01 -3.9008569717407227e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 9859 -6.3592465594410896e-03</internalNodes>
      <leafValues>
        4.6738502383232117e-01 -4.8447793722152710e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 5641 6.1212475411593914e-03</internalNodes>
      <leafValues>
        -6.2669080495834351e-01 3.6190581321716309e-01</leafValues></_></weakClassifiers></stage0>
</opencv_storage>
