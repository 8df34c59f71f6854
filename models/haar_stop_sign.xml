<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>28</height>
  <width>21</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9900001287460327e-01</minHitRate>
    <maxFalseAlarm>2.5000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>400</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>11</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>9</maxWeakCount>
      <stageThreshold>-1.7656800746917725e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 4.5672457665205002e-02</internalNodes>
          <leafValues>
            -7.8180718421936035e-01 5.4527771472930908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 1.4591795392334461e-02</internalNodes>
          <leafValues>
            -3.4147605299949646e-01 8.1314432621002197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -5.6896689347922802e-03</internalNodes>
          <leafValues>
            2.9968023300170898e-01 -8.4869116544723511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -7.4315136298537254e-03</internalNodes>
          <leafValues>
            6.8872857093811035e-01 -3.0758991837501526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -5.0246000289916992e-02</internalNodes>
          <leafValues>
            -9.5732760429382324e-01 2.1947614848613739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 3.6066327244043350e-02</internalNodes>
          <leafValues>
            2.0959478616714478e-01 -8.9454591274261475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -2.2562278434634209e-02</internalNodes>
          <leafValues>
            8.6329734325408936e-01 -2.8058773279190063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 2.2355966269969940e-02</internalNodes>
          <leafValues>
            2.4795590341091156e-01 -7.7836549282073975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 3.4963894635438919e-02</internalNodes>
          <leafValues>
            1.3239659368991852e-01 -9.0609717369079590e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>10</maxWeakCount>
      <stageThreshold>-1.6421976089477539e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 9 -1.3755722902715206e-02</internalNodes>
          <leafValues>
            5.1006245613098145e-01 -6.2936288118362427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -7.0180250331759453e-03</internalNodes>
          <leafValues>
            7.4246251583099365e-01 -3.2264599204063416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 1.4292036648839712e-03</internalNodes>
          <leafValues>
            -7.2925162315368652e-01 2.9153504967689514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 1.9493140280246735e-02</internalNodes>
          <leafValues>
            2.0402272045612335e-01 -8.7463301420211792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -1.1254847049713135e-02</internalNodes>
          <leafValues>
            7.7185720205307007e-01 -3.1382733583450317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -6.9632837548851967e-03</internalNodes>
          <leafValues>
            7.4044018983840942e-01 -2.5983160734176636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -9.7184265032410622e-03</internalNodes>
          <leafValues>
            6.1907315254211426e-01 -2.4679069221019745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -9.4503752887248993e-02</internalNodes>
          <leafValues>
            -7.0450687408447266e-01 2.6778182387351990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -9.4921682029962540e-03</internalNodes>
          <leafValues>
            6.8980062007904053e-01 -2.7121677994728088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -6.0292296111583710e-02</internalNodes>
          <leafValues>
            -8.2688212394714355e-01 2.2449259459972382e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>20</maxWeakCount>
      <stageThreshold>-2.0592818260192871e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 19 -1.9404627382755280e-02</internalNodes>
          <leafValues>
            4.4977962970733643e-01 -5.5512571334838867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.2574432417750359e-02</internalNodes>
          <leafValues>
            7.1195000410079956e-01 -3.1701499223709106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -2.6186056435108185e-02</internalNodes>
          <leafValues>
            2.7688249945640564e-01 -7.8060734272003174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -9.8425336182117462e-03</internalNodes>
          <leafValues>
            7.5100076198577881e-01 -2.4428115785121918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 -7.2436193004250526e-03</internalNodes>
          <leafValues>
            6.5998923778533936e-01 -2.0182229578495026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 2.2846306674182415e-03</internalNodes>
          <leafValues>
            -5.3170526027679443e-01 2.4755097925662994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 3.1848363578319550e-02</internalNodes>
          <leafValues>
            9.4356842339038849e-02 -8.9375251531600952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 -3.2305591739714146e-03</internalNodes>
          <leafValues>
            5.5914211273193359e-01 -2.0542775094509125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 3.7939958274364471e-02</internalNodes>
          <leafValues>
            1.7333762347698212e-01 -7.6439964771270752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 2.1728826686739922e-02</internalNodes>
          <leafValues>
            -1.6662487387657166e-01 6.9729536771774292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -4.3116025626659393e-02</internalNodes>
          <leafValues>
            8.2703047990798950e-01 -9.8990894854068756e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 1.0737965255975723e-01</internalNodes>
          <leafValues>
            1.5551932156085968e-01 -8.6432892084121704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 1.1876870878040791e-02</internalNodes>
          <leafValues>
            -2.2654287517070770e-01 4.8632162809371948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -9.4712816178798676e-02</internalNodes>
          <leafValues>
            -8.3528023958206177e-01 1.3013854622840881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 6.0699689202010632e-03</internalNodes>
          <leafValues>
            -5.1829153299331665e-01 1.7183844745159149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 1.0711871087551117e-02</internalNodes>
          <leafValues>
            -1.6236759722232819e-01 7.1064049005508423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 5.6719388812780380e-03</internalNodes>
          <leafValues>
            -2.0074869692325592e-01 5.5349481105804443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -3.8835960440337658e-03</internalNodes>
          <leafValues>
            1.7258289456367493e-01 -6.1901903152465820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -2.4640686810016632e-02</internalNodes>
          <leafValues>
            -8.1055283546447754e-01 7.6871961355209351e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 1.2809805572032928e-02</internalNodes>
          <leafValues>
            1.5565279126167297e-01 -4.8114082217216492e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>28</maxWeakCount>
      <stageThreshold>-1.5648480653762817e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 39 -6.0230478644371033e-02</internalNodes>
          <leafValues>
            4.5472201704978943e-01 -5.1063269376754761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 1.0272404178977013e-02</internalNodes>
          <leafValues>
            -2.6458212733268738e-01 6.6600406169891357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -1.6168113797903061e-02</internalNodes>
          <leafValues>
            4.8751810193061829e-01 -3.1533172726631165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 1.9075132906436920e-02</internalNodes>
          <leafValues>
            -1.7798052728176117e-01 8.1402409076690674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 1.0822152718901634e-02</internalNodes>
          <leafValues>
            -2.0558452606201172e-01 5.2671688795089722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 1.8067929893732071e-02</internalNodes>
          <leafValues>
            -1.3391837477684021e-01 7.3744744062423706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 -3.3645227551460266e-02</internalNodes>
          <leafValues>
            -6.8058401346206665e-01 1.5317694842815399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -8.6489439010620117e-02</internalNodes>
          <leafValues>
            -8.1547331809997559e-01 1.2861362099647522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 1.6075424849987030e-02</internalNodes>
          <leafValues>
            -1.7501769959926605e-01 6.5981936454772949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 2.1229606121778488e-02</internalNodes>
          <leafValues>
            1.4957825839519501e-01 -7.5474739074707031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 1.1517645791172981e-02</internalNodes>
          <leafValues>
            -5.8831685781478882e-01 1.5993586182594299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 4.3122448027133942e-02</internalNodes>
          <leafValues>
            6.7222297191619873e-02 -8.6615324020385742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -8.2814961671829224e-02</internalNodes>
          <leafValues>
            5.6905514001846313e-01 -1.6327209770679474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -5.0346937030553818e-02</internalNodes>
          <leafValues>
            7.7362030744552612e-01 -1.0919718444347382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.3239415362477303e-02</internalNodes>
          <leafValues>
            5.6658387184143066e-01 -1.2474811822175980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -9.3233380466699600e-03</internalNodes>
          <leafValues>
            5.8862537145614624e-01 -1.6309364140033722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 1.9694959744811058e-02</internalNodes>
          <leafValues>
            -1.5695191919803619e-01 5.6838500499725342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 2.7009053155779839e-02</internalNodes>
          <leafValues>
            1.5763062238693237e-01 -6.3987082242965698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -1.2084894115105271e-03</internalNodes>
          <leafValues>
            -5.7465749979019165e-01 1.3153389096260071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -2.2630605846643448e-02</internalNodes>
          <leafValues>
            -7.5505191087722778e-01 7.9670585691928864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -2.4418413639068604e-02</internalNodes>
          <leafValues>
            4.5260131359100342e-01 -1.6765408217906952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 4.7463230788707733e-02</internalNodes>
          <leafValues>
            -4.2907741665840149e-01 2.6639041304588318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 2.1637707948684692e-02</internalNodes>
          <leafValues>
            1.0951018333435059e-01 -7.8009039163589478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 1.1870291084051132e-02</internalNodes>
          <leafValues>
            -1.9720782339572906e-01 4.4581583142280579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -2.8989681974053383e-02</internalNodes>
          <leafValues>
            -7.1321493387222290e-01 1.1992437392473221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 8.2623437047004700e-03</internalNodes>
          <leafValues>
            -1.4614810049533844e-01 5.8424782752990723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 -2.3689117282629013e-02</internalNodes>
          <leafValues>
            -8.5693085193634033e-01 1.1101268231868744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -2.8563674539327621e-02</internalNodes>
          <leafValues>
            -7.0235174894332886e-01 8.6096279323101044e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>33</maxWeakCount>
      <stageThreshold>-1.5843636989593506e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 66 2.4634938687086105e-02</internalNodes>
          <leafValues>
            -3.9508831501007080e-01 5.3607308864593506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 -1.0777583345770836e-02</internalNodes>
          <leafValues>
            6.3133674860000610e-01 -2.6828375458717346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -9.8633561283349991e-03</internalNodes>
          <leafValues>
            6.9806528091430664e-01 -2.1221382915973663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -9.2210341244935989e-03</internalNodes>
          <leafValues>
            7.8113371133804321e-01 -1.8696063756942749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.4151083305478096e-02</internalNodes>
          <leafValues>
            2.7624145150184631e-01 -3.8685712218284607e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -5.7012923061847687e-03</internalNodes>
          <leafValues>
            6.2906944751739502e-01 -1.4326019585132599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 8.7440416216850281e-02</internalNodes>
          <leafValues>
            -1.2712068855762482e-01 7.1653586626052856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -1.3252593576908112e-02</internalNodes>
          <leafValues>
            7.1237593889236450e-01 -1.0808715969324112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 1.8322937190532684e-02</internalNodes>
          <leafValues>
            -1.0126796364784241e-01 7.0015847682952881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -2.1400619298219681e-02</internalNodes>
          <leafValues>
            7.6879447698593140e-01 -1.1461533606052399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -4.5859590172767639e-02</internalNodes>
          <leafValues>
            5.2788937091827393e-01 -1.5811972320079803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 1.1320750415325165e-01</internalNodes>
          <leafValues>
            -1.2065367400646210e-01 6.3161444664001465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 4.6177275478839874e-02</internalNodes>
          <leafValues>
            9.8218485713005066e-02 -8.5736531019210815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 3.1092721968889236e-02</internalNodes>
          <leafValues>
            1.1515074223279953e-01 -7.1183365583419800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 4.9333803355693817e-02</internalNodes>
          <leafValues>
            -3.8377803564071655e-01 2.2146318852901459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 1.4552666805684566e-02</internalNodes>
          <leafValues>
            -2.0722076296806335e-01 4.3982192873954773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 1.8032275140285492e-02</internalNodes>
          <leafValues>
            -1.7548675835132599e-01 4.4804701209068298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 2.3860864341259003e-02</internalNodes>
          <leafValues>
            1.0975222289562225e-01 -7.4460977315902710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 1.4237223658710718e-03</internalNodes>
          <leafValues>
            1.2216813862323761e-01 -5.7405531406402588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -1.4888220466673374e-03</internalNodes>
          <leafValues>
            -5.9299349784851074e-01 1.2481149286031723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 1.0549347847700119e-02</internalNodes>
          <leafValues>
            -1.6824865341186523e-01 4.6279069781303406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -5.3838221356272697e-03</internalNodes>
          <leafValues>
            5.6199020147323608e-01 -1.4915205538272858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -2.8533801436424255e-02</internalNodes>
          <leafValues>
            -6.6241252422332764e-01 1.4800952374935150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -2.5867843069136143e-03</internalNodes>
          <leafValues>
            -7.9107046127319336e-01 8.0980420112609863e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -2.9491595923900604e-03</internalNodes>
          <leafValues>
            4.5387589931488037e-01 -2.0191186666488647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 8.0682616680860519e-03</internalNodes>
          <leafValues>
            -1.9609929621219635e-01 3.7479758262634277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -2.8414303436875343e-02</internalNodes>
          <leafValues>
            -5.7082623243331909e-01 1.1464723944664001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -2.8463987633585930e-02</internalNodes>
          <leafValues>
            -6.4875930547714233e-01 1.0666993260383606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 1.4237683266401291e-02</internalNodes>
          <leafValues>
            -1.6807980835437775e-01 5.2023148536682129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 5.7610049843788147e-03</internalNodes>
          <leafValues>
            1.2108373641967773e-01 -6.1223548650741577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 1.4480874873697758e-02</internalNodes>
          <leafValues>
            -1.2077421694993973e-01 6.5823674201965332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -3.5825833678245544e-02</internalNodes>
          <leafValues>
            -6.9869530200958252e-01 1.1011464893817902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -9.0691275894641876e-02</internalNodes>
          <leafValues>
            -7.6890617609024048e-01 6.6761769354343414e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>41</maxWeakCount>
      <stageThreshold>-1.5831608772277832e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 98 -4.5980811119079590e-02</internalNodes>
          <leafValues>
            4.6816295385360718e-01 -5.2156865596771240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.9282924011349678e-02</internalNodes>
          <leafValues>
            7.0227223634719849e-01 -2.3183201253414154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 1.8069218844175339e-02</internalNodes>
          <leafValues>
            -3.0749875307083130e-01 3.3440878987312317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 1.9995357841253281e-02</internalNodes>
          <leafValues>
            -1.8390344083309174e-01 6.6388124227523804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 1.8548753112554550e-02</internalNodes>
          <leafValues>
            -1.1403992027044296e-01 7.0851653814315796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 5.7231672108173370e-02</internalNodes>
          <leafValues>
            -1.3179954886436462e-01 6.0261845588684082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -1.3823904097080231e-01</internalNodes>
          <leafValues>
            5.4182463884353638e-01 -1.8168446421623230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 -8.1558059900999069e-03</internalNodes>
          <leafValues>
            6.7269593477249146e-01 -1.2016516178846359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 1.4423562213778496e-02</internalNodes>
          <leafValues>
            1.8008242547512054e-01 -7.1431350708007812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 7.9870298504829407e-03</internalNodes>
          <leafValues>
            -2.0101919770240784e-01 4.3260532617568970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -2.8212605044245720e-02</internalNodes>
          <leafValues>
            -7.8703057765960693e-01 1.1785774677991867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -7.2281677275896072e-03</internalNodes>
          <leafValues>
            4.0635511279106140e-01 -2.0336617529392242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 1.8864134326577187e-03</internalNodes>
          <leafValues>
            8.3034977316856384e-02 -8.1477189064025879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -1.7662074416875839e-02</internalNodes>
          <leafValues>
            4.7362902760505676e-01 -1.5148110687732697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 6.4016371965408325e-02</internalNodes>
          <leafValues>
            -1.3891915977001190e-01 5.5483287572860718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 6.3088331371545792e-03</internalNodes>
          <leafValues>
            1.6036932170391083e-01 -5.5586731433868408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -1.6493607312440872e-02</internalNodes>
          <leafValues>
            4.0151277184486389e-01 -1.9151131808757782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -1.0194137692451477e-02</internalNodes>
          <leafValues>
            4.4802355766296387e-01 -1.6261641681194305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 1.5818106476217508e-03</internalNodes>
          <leafValues>
            1.2226919084787369e-01 -6.6008532047271729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 2.1123813465237617e-02</internalNodes>
          <leafValues>
            -1.2822531163692474e-01 6.2231999635696411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -1.0366597771644592e-01</internalNodes>
          <leafValues>
            -7.1158069372177124e-01 1.0592696070671082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 2.8216613456606865e-02</internalNodes>
          <leafValues>
            8.2099333405494690e-02 -6.5942609310150146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -1.6921572387218475e-02</internalNodes>
          <leafValues>
            4.8823839426040649e-01 -1.6872324049472809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -4.5684195356443524e-04</internalNodes>
          <leafValues>
            -4.5439246296882629e-01 1.8528766930103302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -4.1973151266574860e-02</internalNodes>
          <leafValues>
            -6.3630419969558716e-01 8.0781109631061554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 2.4031452834606171e-02</internalNodes>
          <leafValues>
            6.7453756928443909e-02 -7.5518435239791870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -1.2232498265802860e-02</internalNodes>
          <leafValues>
            5.8855921030044556e-01 -1.0437143594026566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 2.1600736305117607e-02</internalNodes>
          <leafValues>
            -1.2259229272603989e-01 4.6165525913238525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -4.9427963793277740e-02</internalNodes>
          <leafValues>
            -5.6138336658477783e-01 1.2036488950252533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -1.0897690430283546e-02</internalNodes>
          <leafValues>
            4.8168352246284485e-01 -1.3363373279571533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -3.8929142057895660e-02</internalNodes>
          <leafValues>
            6.0756540298461914e-01 -9.5860987901687622e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -1.7130334163084626e-04</internalNodes>
          <leafValues>
            -3.1433802843093872e-01 1.9638888537883759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -2.4578887969255447e-02</internalNodes>
          <leafValues>
            -5.8789134025573730e-01 9.9559850990772247e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 8.4149241447448730e-03</internalNodes>
          <leafValues>
            -1.5009014308452606e-01 4.2748406529426575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -9.3842083588242531e-03</internalNodes>
          <leafValues>
            1.2527346611022949e-01 -6.5061205625534058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -3.4516577143222094e-03</internalNodes>
          <leafValues>
            -6.0634779930114746e-01 9.2891715466976166e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -2.7998939156532288e-01</internalNodes>
          <leafValues>
            -7.8219032287597656e-01 8.1940017640590668e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -9.1199949383735657e-03</internalNodes>
          <leafValues>
            2.5469964742660522e-01 -2.3262606561183929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 1.4883693307638168e-02</internalNodes>
          <leafValues>
            -8.7792217731475830e-02 6.8804305791854858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -3.2866381108760834e-02</internalNodes>
          <leafValues>
            -9.0122109651565552e-01 6.8435698747634888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 2.0383030176162720e-01</internalNodes>
          <leafValues>
            -2.1702186763286591e-01 2.7925899624824524e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>46</maxWeakCount>
      <stageThreshold>-1.6340190172195435e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 137 -2.3596142418682575e-03</internalNodes>
          <leafValues>
            3.7646815180778503e-01 -6.2019544839859009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 1.9258040934801102e-02</internalNodes>
          <leafValues>
            -2.7009704709053040e-01 5.6998455524444580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -4.0256962180137634e-02</internalNodes>
          <leafValues>
            4.9400442838668823e-01 -1.9952122867107391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 8.2208337262272835e-03</internalNodes>
          <leafValues>
            -1.7324227094650269e-01 6.6254287958145142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -4.9586175009608269e-03</internalNodes>
          <leafValues>
            -5.9874713420867920e-01 1.4872805774211884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 7.3479772545397282e-03</internalNodes>
          <leafValues>
            -5.5938315391540527e-01 1.7714025080204010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -1.6060300171375275e-02</internalNodes>
          <leafValues>
            6.9319081306457520e-01 -1.1894154548645020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 -1.3039221987128258e-02</internalNodes>
          <leafValues>
            3.8648554682731628e-01 -1.9819137454032898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 2.3879501968622208e-02</internalNodes>
          <leafValues>
            7.7022768557071686e-02 -8.2685041427612305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 1.2308811396360397e-01</internalNodes>
          <leafValues>
            -1.0380254685878754e-01 6.7450338602066040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -1.4026455581188202e-02</internalNodes>
          <leafValues>
            5.1378113031387329e-01 -1.3291335105895996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -4.6916917199268937e-04</internalNodes>
          <leafValues>
            -4.8634800314903259e-01 1.3076439499855042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -5.1225339993834496e-03</internalNodes>
          <leafValues>
            -6.4175140857696533e-01 1.0805959999561310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 1.2599412351846695e-02</internalNodes>
          <leafValues>
            -1.2896320223808289e-01 6.7381227016448975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 3.1214084476232529e-02</internalNodes>
          <leafValues>
            1.3011431694030762e-01 -6.4323699474334717e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 -1.1652337387204170e-02</internalNodes>
          <leafValues>
            6.1448168754577637e-01 -1.2438878417015076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -9.4166044145822525e-03</internalNodes>
          <leafValues>
            3.9492231607437134e-01 -1.6470046341419220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -1.0390888201072812e-03</internalNodes>
          <leafValues>
            -4.9153935909271240e-01 1.1025012284517288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -1.6453173011541367e-03</internalNodes>
          <leafValues>
            2.9866814613342285e-01 -2.0275598764419556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -2.1710453554987907e-02</internalNodes>
          <leafValues>
            5.3877151012420654e-01 -1.4625650644302368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -2.4815652519464493e-02</internalNodes>
          <leafValues>
            3.7862130999565125e-01 -1.5613184869289398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -3.0383585020899773e-02</internalNodes>
          <leafValues>
            -6.7629295587539673e-01 8.6359478533267975e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 2.2911734413355589e-03</internalNodes>
          <leafValues>
            1.0612166672945023e-01 -4.7690612077713013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 2.1456453949213028e-02</internalNodes>
          <leafValues>
            7.4284300208091736e-02 -6.5860623121261597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -7.2048440575599670e-02</internalNodes>
          <leafValues>
            -7.3315370082855225e-01 5.5128887295722961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -3.0741255730390549e-02</internalNodes>
          <leafValues>
            -7.0989692211151123e-01 7.0838898420333862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -9.2176105827093124e-03</internalNodes>
          <leafValues>
            5.1805180311203003e-01 -1.2063777446746826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 8.6353253573179245e-03</internalNodes>
          <leafValues>
            -1.6406893730163574e-01 3.7980225682258606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -3.1674900092184544e-03</internalNodes>
          <leafValues>
            -6.5189164876937866e-01 9.1612376272678375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 7.0253714919090271e-02</internalNodes>
          <leafValues>
            -9.5352590084075928e-02 6.9584798812866211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 6.1482982710003853e-03</internalNodes>
          <leafValues>
            -2.5860825181007385e-01 2.8539091348648071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 4.7833465039730072e-02</internalNodes>
          <leafValues>
            -1.1120599508285522e-01 5.3791230916976929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 2.6351599022746086e-02</internalNodes>
          <leafValues>
            1.3014934957027435e-01 -5.2985775470733643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 2.2899139672517776e-02</internalNodes>
          <leafValues>
            -1.7628499865531921e-01 3.1531956791877747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 1.6358939465135336e-03</internalNodes>
          <leafValues>
            1.2035964429378510e-01 -5.0772172212600708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -2.6292821392416954e-02</internalNodes>
          <leafValues>
            -6.0625517368316650e-01 7.6798990368843079e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -1.0027419775724411e-02</internalNodes>
          <leafValues>
            4.1000163555145264e-01 -1.4021056890487671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 9.8884124308824539e-03</internalNodes>
          <leafValues>
            -8.3205252885818481e-02 5.9729611873626709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 1.5305453538894653e-01</internalNodes>
          <leafValues>
            7.4619457125663757e-02 -7.4899089336395264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 8.1189330667257309e-03</internalNodes>
          <leafValues>
            -1.3076758384704590e-01 4.5447126030921936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -7.0114023983478546e-03</internalNodes>
          <leafValues>
            4.5145142078399658e-01 -1.1657966673374176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 1.4634909108281136e-02</internalNodes>
          <leafValues>
            -1.1399641633033752e-01 4.9450182914733887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -3.8582605775445700e-03</internalNodes>
          <leafValues>
            3.2153293490409851e-01 -1.8614925444126129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 1.0819923132658005e-02</internalNodes>
          <leafValues>
            -1.0107453912496567e-01 5.1664859056472778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 3.2004103064537048e-02</internalNodes>
          <leafValues>
            7.4651725590229034e-02 -7.8867137432098389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -9.1493660584092140e-03</internalNodes>
          <leafValues>
            4.9242433905601501e-01 -1.2850345671176910e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>51</maxWeakCount>
      <stageThreshold>-1.5363620519638062e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 181 -7.3507986962795258e-02</internalNodes>
          <leafValues>
            4.8774576187133789e-01 -4.4948893785476685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 6.4593832939863205e-03</internalNodes>
          <leafValues>
            -5.0926101207733154e-01 2.1960979700088501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -8.9537100866436958e-03</internalNodes>
          <leafValues>
            3.8910877704620361e-01 -2.1921263635158539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -1.1938947718590498e-03</internalNodes>
          <leafValues>
            -6.7109680175781250e-01 1.1251395195722580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -4.4142724946141243e-03</internalNodes>
          <leafValues>
            -6.0976433753967285e-01 1.4183354377746582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 3.9677564054727554e-03</internalNodes>
          <leafValues>
            -3.8508415222167969e-01 1.7570139467716217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -2.5304500013589859e-02</internalNodes>
          <leafValues>
            3.8952395319938660e-01 -1.7176918685436249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -3.0597295612096786e-02</internalNodes>
          <leafValues>
            5.8018904924392700e-01 -1.0603768378496170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 1.3599762693047523e-02</internalNodes>
          <leafValues>
            -1.1725173145532608e-01 5.3646951913833618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 3.1251802574843168e-03</internalNodes>
          <leafValues>
            3.0019578337669373e-01 -2.2515016794204712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -2.4983480572700500e-02</internalNodes>
          <leafValues>
            -6.9983470439910889e-01 8.1298567354679108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -1.4070514589548111e-02</internalNodes>
          <leafValues>
            5.0953626632690430e-01 -1.4892016351222992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -3.3623625058680773e-03</internalNodes>
          <leafValues>
            -7.0769554376602173e-01 1.3293305039405823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 4.2323671281337738e-02</internalNodes>
          <leafValues>
            -1.5679122507572174e-01 4.5089924335479736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -3.3365420997142792e-02</internalNodes>
          <leafValues>
            6.5301823616027832e-01 -8.8839106261730194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -8.8658481836318970e-03</internalNodes>
          <leafValues>
            3.9031746983528137e-01 -1.4627917110919952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -1.0244188830256462e-02</internalNodes>
          <leafValues>
            5.4133909940719604e-01 -9.9092014133930206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -8.1555079668760300e-03</internalNodes>
          <leafValues>
            -6.0662442445755005e-01 9.8129451274871826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 2.6803696528077126e-04</internalNodes>
          <leafValues>
            1.5215428173542023e-01 -3.4581804275512695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 9.7109466791152954e-02</internalNodes>
          <leafValues>
            7.2563961148262024e-02 -8.7104386091232300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -1.1568784248083830e-03</internalNodes>
          <leafValues>
            -5.4381942749023438e-01 9.6223711967468262e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 2.3915546480566263e-03</internalNodes>
          <leafValues>
            6.0845263302326202e-02 -6.8394410610198975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 7.2979633696377277e-03</internalNodes>
          <leafValues>
            6.4493320882320404e-02 -7.1621721982955933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -1.4244091697037220e-02</internalNodes>
          <leafValues>
            5.5413675308227539e-01 -9.6077024936676025e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 7.6896041631698608e-02</internalNodes>
          <leafValues>
            -8.1013046205043793e-02 5.7292520999908447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 5.4686963558197021e-03</internalNodes>
          <leafValues>
            -1.1185035109519958e-01 4.1964933276176453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -1.7809625715017319e-03</internalNodes>
          <leafValues>
            1.5503238141536713e-01 -3.2869291305541992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -1.9977376796305180e-03</internalNodes>
          <leafValues>
            -4.3340206146240234e-01 1.1769512295722961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -2.3064729571342468e-01</internalNodes>
          <leafValues>
            7.7623963356018066e-01 -7.2960101068019867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -2.8648676350712776e-02</internalNodes>
          <leafValues>
            -6.3720530271530151e-01 9.8507449030876160e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -1.0103570297360420e-02</internalNodes>
          <leafValues>
            3.1293627619743347e-01 -1.7538125813007355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 2.4934791028499603e-02</internalNodes>
          <leafValues>
            -1.2460181117057800e-01 4.7560751438140869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 1.8365442752838135e-02</internalNodes>
          <leafValues>
            -7.0730999112129211e-02 7.4168461561203003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 3.4158318303525448e-03</internalNodes>
          <leafValues>
            -1.9663593173027039e-01 3.1564757227897644e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 9.4248335808515549e-03</internalNodes>
          <leafValues>
            -1.6442881524562836e-01 4.0862843394279480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 2.3749638348817825e-02</internalNodes>
          <leafValues>
            -6.0170993208885193e-02 7.9962837696075439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 2.2330671548843384e-02</internalNodes>
          <leafValues>
            9.6596404910087585e-02 -5.8106279373168945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 8.2516949623823166e-03</internalNodes>
          <leafValues>
            7.4915297329425812e-02 -5.7159328460693359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 1.5169844031333923e-02</internalNodes>
          <leafValues>
            6.4609043300151825e-02 -7.9795706272125244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -1.1622702702879906e-02</internalNodes>
          <leafValues>
            5.5630135536193848e-01 -1.0290696471929550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 1.3713024090975523e-03</internalNodes>
          <leafValues>
            1.1392386257648468e-01 -5.0654673576354980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -3.2548390328884125e-02</internalNodes>
          <leafValues>
            -7.2592598199844360e-01 5.5053178220987320e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 8.9450217783451080e-03</internalNodes>
          <leafValues>
            -1.0766921192407608e-01 4.6753016114234924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 6.6023826599121094e-02</internalNodes>
          <leafValues>
            -1.0047089308500290e-01 4.8973733186721802e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 -1.6402298584580421e-02</internalNodes>
          <leafValues>
            2.9467630386352539e-01 -2.2698628902435303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 4.3401180300861597e-04</internalNodes>
          <leafValues>
            1.3056246936321259e-01 -4.0610241889953613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -7.3244720697402954e-03</internalNodes>
          <leafValues>
            4.1609752178192139e-01 -1.3630804419517517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 2.4149322416633368e-03</internalNodes>
          <leafValues>
            1.1456184834241867e-01 -4.5730885863304138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 2.4006526917219162e-02</internalNodes>
          <leafValues>
            -8.3404362201690674e-02 7.1686476469039917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 1.5595844015479088e-02</internalNodes>
          <leafValues>
            1.0130802541971207e-01 -5.7696783542633057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -1.8291946500539780e-02</internalNodes>
          <leafValues>
            -7.2618502378463745e-01 5.9651896357536316e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>54</maxWeakCount>
      <stageThreshold>-1.5097277164459229e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 230 -6.2383674085140228e-02</internalNodes>
          <leafValues>
            4.0224158763885498e-01 -4.3516144156455994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -7.4148457497358322e-03</internalNodes>
          <leafValues>
            2.6999735832214355e-01 -4.5900219678878784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -2.6025770232081413e-02</internalNodes>
          <leafValues>
            5.4047214984893799e-01 -1.9430731236934662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -1.6273366287350655e-02</internalNodes>
          <leafValues>
            6.8568909168243408e-01 -8.7402470409870148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -9.6944160759449005e-03</internalNodes>
          <leafValues>
            4.9493303894996643e-01 -1.1209318786859512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 1.6922682523727417e-01</internalNodes>
          <leafValues>
            -1.0853088647127151e-01 5.9477341175079346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -6.6812233999371529e-03</internalNodes>
          <leafValues>
            2.4773319065570831e-01 -3.4931132197380066e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 9.3717370182275772e-03</internalNodes>
          <leafValues>
            -2.0467570424079895e-01 2.9522323608398438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -1.8927192315459251e-02</internalNodes>
          <leafValues>
            -7.1136814355850220e-01 7.2444550693035126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 1.0280396789312363e-02</internalNodes>
          <leafValues>
            -1.5732961893081665e-01 3.6460697650909424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -2.0441111177206039e-02</internalNodes>
          <leafValues>
            6.8455481529235840e-01 -9.0316943824291229e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -3.1774700619280338e-03</internalNodes>
          <leafValues>
            4.5631942152976990e-01 -1.0196432471275330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -3.4156523644924164e-02</internalNodes>
          <leafValues>
            -6.9314008951187134e-01 8.6093068122863770e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 1.6976753249764442e-03</internalNodes>
          <leafValues>
            6.3050352036952972e-02 -6.4854931831359863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -1.1628726497292519e-02</internalNodes>
          <leafValues>
            4.6086287498474121e-01 -1.1343049257993698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -2.4385038018226624e-01</internalNodes>
          <leafValues>
            -6.3490521907806396e-01 8.8792942464351654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 9.2441095039248466e-03</internalNodes>
          <leafValues>
            8.4271296858787537e-02 -5.8441233634948730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 2.3286882787942886e-02</internalNodes>
          <leafValues>
            -3.6588487029075623e-01 1.4579212665557861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -5.1783487200737000e-02</internalNodes>
          <leafValues>
            2.1603170037269592e-01 -2.3341624438762665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -1.3350460678339005e-02</internalNodes>
          <leafValues>
            2.9460096359252930e-01 -1.7841583490371704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 1.8018266186118126e-02</internalNodes>
          <leafValues>
            -1.0106490552425385e-01 5.2308112382888794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 1.9477391615509987e-02</internalNodes>
          <leafValues>
            -7.9228669404983521e-02 6.4259976148605347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -1.0041145607829094e-02</internalNodes>
          <leafValues>
            4.5408535003662109e-01 -1.1627294123172760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 -1.2629532814025879e-01</internalNodes>
          <leafValues>
            -7.7991366386413574e-01 7.0939786732196808e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 1.0718177258968353e-01</internalNodes>
          <leafValues>
            6.8822145462036133e-02 -6.5530210733413696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 5.5507139768451452e-04</internalNodes>
          <leafValues>
            1.2266460061073303e-01 -4.6968540549278259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 1.2565773725509644e-01</internalNodes>
          <leafValues>
            -9.7605042159557343e-02 4.6128517389297485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 5.5249646306037903e-02</internalNodes>
          <leafValues>
            7.0335641503334045e-02 -7.1307855844497681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 8.5004895925521851e-02</internalNodes>
          <leafValues>
            4.0561266243457794e-02 -8.0921322107315063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -9.8736304789781570e-03</internalNodes>
          <leafValues>
            5.4043740034103394e-01 -8.8635616004467010e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -2.4790322408080101e-02</internalNodes>
          <leafValues>
            -8.1355279684066772e-01 5.9972602874040604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 7.0858687162399292e-02</internalNodes>
          <leafValues>
            -1.1233978718519211e-01 4.6684271097183228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -9.2417439445853233e-03</internalNodes>
          <leafValues>
            5.6354725360870361e-01 -8.1233158707618713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 6.5644763410091400e-02</internalNodes>
          <leafValues>
            6.2029384076595306e-02 -7.6331609487533569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 9.4377184286713600e-03</internalNodes>
          <leafValues>
            -1.3878224790096283e-01 3.7743341922760010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -1.4934438280761242e-02</internalNodes>
          <leafValues>
            6.2515723705291748e-01 -9.3974143266677856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 1.1659061536192894e-02</internalNodes>
          <leafValues>
            -1.5545418858528137e-01 3.6783659458160400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 1.7465418204665184e-03</internalNodes>
          <leafValues>
            9.1583698987960815e-02 -5.3947019577026367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 1.2210888788104057e-02</internalNodes>
          <leafValues>
            -1.2370429188013077e-01 3.9065635204315186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 1.6506708925589919e-03</internalNodes>
          <leafValues>
            1.2642647325992584e-01 -3.7030521035194397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -5.7989478111267090e-02</internalNodes>
          <leafValues>
            -7.5973165035247803e-01 5.7381909340620041e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -2.2120535373687744e-02</internalNodes>
          <leafValues>
            4.8875796794891357e-01 -1.0151381790637970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 1.5032477676868439e-02</internalNodes>
          <leafValues>
            -6.4757637679576874e-02 6.5767681598663330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -2.0166635513305664e-03</internalNodes>
          <leafValues>
            -5.3214329481124878e-01 9.2912927269935608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -1.7806168645620346e-02</internalNodes>
          <leafValues>
            3.9907094836235046e-01 -1.4278101921081543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -1.6424315981566906e-03</internalNodes>
          <leafValues>
            -5.9231847524642944e-01 8.7734378874301910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -5.1327832043170929e-03</internalNodes>
          <leafValues>
            2.7025786042213440e-01 -1.6374129056930542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 1.1313697323203087e-03</internalNodes>
          <leafValues>
            1.4099836349487305e-01 -3.2537576556205750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 8.7292538955807686e-03</internalNodes>
          <leafValues>
            8.5882358253002167e-02 -5.1251840591430664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -4.3688375502824783e-02</internalNodes>
          <leafValues>
            -8.4827506542205811e-01 4.4412661343812943e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -8.5310693830251694e-03</internalNodes>
          <leafValues>
            3.4373444318771362e-01 -1.5357457101345062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -1.1590246856212616e-01</internalNodes>
          <leafValues>
            -7.1128034591674805e-01 7.0246875286102295e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -8.4090773016214371e-03</internalNodes>
          <leafValues>
            9.5297478139400482e-02 -5.5172348022460938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -1.4424135442823172e-03</internalNodes>
          <leafValues>
            -3.0538654327392578e-01 1.5687668323516846e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>63</maxWeakCount>
      <stageThreshold>-1.4900925159454346e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 283 1.0157436132431030e-02</internalNodes>
          <leafValues>
            -5.0281071662902832e-01 3.2357308268547058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -3.1181041151285172e-02</internalNodes>
          <leafValues>
            3.1846630573272705e-01 -3.4693112969398499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -6.8089002743363380e-03</internalNodes>
          <leafValues>
            5.7645297050476074e-01 -1.6204047203063965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -1.3528682291507721e-02</internalNodes>
          <leafValues>
            2.6689574122428894e-01 -2.7495303750038147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 6.4838035032153130e-03</internalNodes>
          <leafValues>
            1.6504970192909241e-01 -4.5097306370735168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 -2.8076851740479469e-02</internalNodes>
          <leafValues>
            -6.6744810342788696e-01 9.0240918099880219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -2.0421084016561508e-02</internalNodes>
          <leafValues>
            -6.8623518943786621e-01 6.7047826945781708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 5.4208934307098389e-03</internalNodes>
          <leafValues>
            -1.9495068490505219e-01 2.7548369765281677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 3.0616821721196175e-02</internalNodes>
          <leafValues>
            -1.1201835423707962e-01 4.5071071386337280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 2.1163184195756912e-02</internalNodes>
          <leafValues>
            1.1139668524265289e-01 -5.4435759782791138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -2.1442186087369919e-02</internalNodes>
          <leafValues>
            3.3112859725952148e-01 -1.5109764039516449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -1.6926519572734833e-02</internalNodes>
          <leafValues>
            3.4078735113143921e-01 -1.4357961714267731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -9.5499083399772644e-03</internalNodes>
          <leafValues>
            4.5505511760711670e-01 -1.1679498851299286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 4.7889042645692825e-02</internalNodes>
          <leafValues>
            -1.1294715851545334e-01 4.6394422650337219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -5.0664367154240608e-03</internalNodes>
          <leafValues>
            5.1685810089111328e-01 -1.0365910083055496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 1.1646088212728500e-02</internalNodes>
          <leafValues>
            -1.0085901618003845e-01 4.5113444328308105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -2.8261363506317139e-02</internalNodes>
          <leafValues>
            -4.4160172343254089e-01 1.0770071297883987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 1.3090916909277439e-03</internalNodes>
          <leafValues>
            6.9599144160747528e-02 -5.3134572505950928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 5.8656129986047745e-03</internalNodes>
          <leafValues>
            -1.4226551353931427e-01 3.5341089963912964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 8.6984119843691587e-04</internalNodes>
          <leafValues>
            1.0868287831544876e-01 -4.7068652510643005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 2.1135689690709114e-02</internalNodes>
          <leafValues>
            6.4657941460609436e-02 -5.7769006490707397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -1.8238943070173264e-02</internalNodes>
          <leafValues>
            3.3144983649253845e-01 -1.5151861310005188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 1.9072908908128738e-02</internalNodes>
          <leafValues>
            1.2173210829496384e-01 -4.1629746556282043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -4.7036275267601013e-02</internalNodes>
          <leafValues>
            -5.6224328279495239e-01 8.2449093461036682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -1.2327469885349274e-02</internalNodes>
          <leafValues>
            -7.7097404003143311e-01 4.6995487064123154e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -2.4020338431000710e-02</internalNodes>
          <leafValues>
            -5.3330075740814209e-01 6.7349284887313843e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 -8.0949366092681885e-03</internalNodes>
          <leafValues>
            1.3414451479911804e-01 -3.0697074532508850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 3.2783965580165386e-03</internalNodes>
          <leafValues>
            -1.8419195711612701e-01 2.2056174278259277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -7.7834012918174267e-03</internalNodes>
          <leafValues>
            -5.4407382011413574e-01 8.6681857705116272e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 3.2956595532596111e-03</internalNodes>
          <leafValues>
            -2.0878276228904724e-01 2.0689794421195984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 3.4498676657676697e-02</internalNodes>
          <leafValues>
            5.9638489037752151e-02 -6.4876037836074829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 1.6683993162587285e-03</internalNodes>
          <leafValues>
            5.7705987244844437e-02 -6.1192208528518677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -6.1530517414212227e-03</internalNodes>
          <leafValues>
            3.8341933488845825e-01 -1.2799508869647980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -1.3240481493994594e-03</internalNodes>
          <leafValues>
            -4.1587054729461670e-01 9.9993772804737091e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -1.3419434428215027e-02</internalNodes>
          <leafValues>
            -5.4956436157226562e-01 6.0606133192777634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 1.1937642470002174e-02</internalNodes>
          <leafValues>
            -6.8086408078670502e-02 5.6116408109664917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 6.3683069311082363e-03</internalNodes>
          <leafValues>
            -1.3401086628437042e-01 2.8030422329902649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -1.2886717915534973e-02</internalNodes>
          <leafValues>
            5.1197409629821777e-01 -7.5172781944274902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -1.2888198718428612e-02</internalNodes>
          <leafValues>
            -5.6372463703155518e-01 7.1333333849906921e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -8.4554869681596756e-03</internalNodes>
          <leafValues>
            -6.0292661190032959e-01 5.3755696862936020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 4.2142208665609360e-02</internalNodes>
          <leafValues>
            4.4596243649721146e-02 -7.2604650259017944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 -1.9940908998250961e-02</internalNodes>
          <leafValues>
            4.3277627229690552e-01 -9.9620424211025238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 1.7358632758259773e-03</internalNodes>
          <leafValues>
            6.0145638883113861e-02 -6.9543999433517456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -2.1815851330757141e-02</internalNodes>
          <leafValues>
            -6.3769388198852539e-01 5.0648391246795654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 -4.3016064912080765e-02</internalNodes>
          <leafValues>
            -5.5327796936035156e-01 6.8837963044643402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 5.3111910820007324e-02</internalNodes>
          <leafValues>
            6.0101334005594254e-02 -5.8441960811614990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 6.8467261735349894e-04</internalNodes>
          <leafValues>
            1.6475722193717957e-01 -2.6582440733909607e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 1.2675706297159195e-02</internalNodes>
          <leafValues>
            -6.2132399529218674e-02 6.1799883842468262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 9.9433762952685356e-03</internalNodes>
          <leafValues>
            6.6603645682334900e-02 -6.5037244558334351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -7.2759529575705528e-03</internalNodes>
          <leafValues>
            3.1047904491424561e-01 -1.2465484440326691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -1.3668876141309738e-02</internalNodes>
          <leafValues>
            2.8738021850585938e-01 -1.6724035143852234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 -2.7990448288619518e-03</internalNodes>
          <leafValues>
            -7.6747059822082520e-01 5.1337528973817825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -6.7112715914845467e-03</internalNodes>
          <leafValues>
            -4.9225038290023804e-01 6.5390072762966156e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 -2.9495113994926214e-03</internalNodes>
          <leafValues>
            1.4816011488437653e-01 -2.4212017655372620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -5.4403496906161308e-03</internalNodes>
          <leafValues>
            -5.0539994239807129e-01 7.4295520782470703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -4.0459297597408295e-02</internalNodes>
          <leafValues>
            -6.2522560358047485e-01 5.2786182612180710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -6.2845647335052490e-03</internalNodes>
          <leafValues>
            -6.0950422286987305e-01 5.5140700191259384e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 -2.8086971491575241e-02</internalNodes>
          <leafValues>
            4.8974806070327759e-01 -1.0185154527425766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -1.2612771242856979e-03</internalNodes>
          <leafValues>
            -3.6211565136909485e-01 1.1958828568458557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -5.7413920760154724e-02</internalNodes>
          <leafValues>
            -8.9714479446411133e-01 4.0179833769798279e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -1.5312933828681707e-03</internalNodes>
          <leafValues>
            -4.4224148988723755e-01 7.7969230711460114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -2.7679498307406902e-03</internalNodes>
          <leafValues>
            2.6999455690383911e-01 -1.6313828527927399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 3.2670076936483383e-02</internalNodes>
          <leafValues>
            5.4715525358915329e-02 -7.2317737340927124e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>66</maxWeakCount>
      <stageThreshold>-8.6692780256271362e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 343 -5.1441788673400879e-03</internalNodes>
          <leafValues>
            6.6650605201721191e-01 -1.1587146669626236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -2.0914439111948013e-02</internalNodes>
          <leafValues>
            3.9456212520599365e-01 -3.2256630063056946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -1.1271052062511444e-02</internalNodes>
          <leafValues>
            3.8492351770401001e-01 -1.8320852518081665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -1.1648407205939293e-02</internalNodes>
          <leafValues>
            -7.8238248825073242e-01 8.4729805588722229e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 3.0766487121582031e-02</internalNodes>
          <leafValues>
            -3.4113287925720215e-01 1.5358085930347443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 9.5817092806100845e-03</internalNodes>
          <leafValues>
            -9.8154656589031219e-02 6.7780125141143799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -1.6571935266256332e-03</internalNodes>
          <leafValues>
            4.4563183188438416e-01 -1.2732712924480438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -3.8513071835041046e-02</internalNodes>
          <leafValues>
            -7.2176063060760498e-01 8.8590793311595917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 1.9405093044042587e-02</internalNodes>
          <leafValues>
            -1.0415413230657578e-01 5.8898913860321045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 3.4732438623905182e-02</internalNodes>
          <leafValues>
            -1.2124866992235184e-01 5.2286803722381592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -7.8969951719045639e-03</internalNodes>
          <leafValues>
            2.1117253601551056e-01 -2.7253603935241699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -6.3037805259227753e-02</internalNodes>
          <leafValues>
            -8.7411218881607056e-01 8.0050118267536163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 5.5866472423076630e-02</internalNodes>
          <leafValues>
            3.5003390163183212e-02 -7.4117863178253174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 8.9733693748712540e-03</internalNodes>
          <leafValues>
            5.4284032434225082e-02 -6.9962620735168457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 9.0681423898786306e-04</internalNodes>
          <leafValues>
            9.3623504042625427e-02 -3.9316946268081665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 1.3003338128328323e-02</internalNodes>
          <leafValues>
            -8.5764169692993164e-02 5.4561454057693481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -3.3823174890130758e-03</internalNodes>
          <leafValues>
            2.8802743554115295e-01 -1.3802890479564667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 1.1251594871282578e-02</internalNodes>
          <leafValues>
            -1.2782035768032074e-01 3.2691618800163269e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -4.0458120405673981e-02</internalNodes>
          <leafValues>
            2.3755623400211334e-01 -2.3875008523464203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 4.1324593126773834e-02</internalNodes>
          <leafValues>
            -1.4356447756290436e-01 3.8239726424217224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -1.5979848802089691e-02</internalNodes>
          <leafValues>
            3.8517877459526062e-01 -1.3616819679737091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 4.2793489992618561e-02</internalNodes>
          <leafValues>
            6.5722621977329254e-02 -6.6070359945297241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -2.7753708884119987e-02</internalNodes>
          <leafValues>
            -5.5200129747390747e-01 5.9315521270036697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -2.2851871326565742e-03</internalNodes>
          <leafValues>
            5.8957839012145996e-01 -8.5052631795406342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -1.7886987188830972e-03</internalNodes>
          <leafValues>
            4.5781630277633667e-01 -7.7729113399982452e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 5.9008679818361998e-04</internalNodes>
          <leafValues>
            1.7457474768161774e-01 -2.5650417804718018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 -4.1267648339271545e-02</internalNodes>
          <leafValues>
            -6.2384033203125000e-01 5.5270247161388397e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 8.9139882475137711e-03</internalNodes>
          <leafValues>
            6.7428424954414368e-02 -5.2941238880157471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 2.6723936200141907e-02</internalNodes>
          <leafValues>
            -8.2387387752532959e-02 6.0268670320510864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -6.2698945403099060e-02</internalNodes>
          <leafValues>
            6.9785779714584351e-01 -4.9072779715061188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 1.3760225847363472e-02</internalNodes>
          <leafValues>
            -9.4276845455169678e-02 4.2640525102615356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 2.9343985952436924e-03</internalNodes>
          <leafValues>
            6.3649795949459076e-02 -6.3133168220520020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 1.1203344911336899e-02</internalNodes>
          <leafValues>
            6.3115157186985016e-02 -6.2291127443313599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -9.0150730684399605e-03</internalNodes>
          <leafValues>
            3.5891911387443542e-01 -1.3208509981632233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -3.7552982103079557e-03</internalNodes>
          <leafValues>
            -6.6687881946563721e-01 6.8905435502529144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -1.1148243211209774e-02</internalNodes>
          <leafValues>
            1.3918338716030121e-01 -2.8536096215248108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -1.9855201244354248e-02</internalNodes>
          <leafValues>
            4.5274046063423157e-01 -1.2044385820627213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -1.3024601154029369e-02</internalNodes>
          <leafValues>
            -6.8984401226043701e-01 7.2220221161842346e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -1.9163296092301607e-03</internalNodes>
          <leafValues>
            1.5460082888603210e-01 -2.3293401300907135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 7.3316618800163269e-03</internalNodes>
          <leafValues>
            9.3992285430431366e-02 -5.1330596208572388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -2.0845688879489899e-02</internalNodes>
          <leafValues>
            -6.2053060531616211e-01 7.2413407266139984e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -2.3810593411326408e-03</internalNodes>
          <leafValues>
            5.8891594409942627e-01 -8.6200453341007233e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 1.2422762811183929e-02</internalNodes>
          <leafValues>
            9.7355477511882782e-02 -5.4647433757781982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 -1.1679297313094139e-02</internalNodes>
          <leafValues>
            2.8281164169311523e-01 -1.6149106621742249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -2.2300647106021643e-03</internalNodes>
          <leafValues>
            3.9182943105697632e-01 -1.4039045572280884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 -2.7055472135543823e-02</internalNodes>
          <leafValues>
            -6.3967883586883545e-01 6.5825887024402618e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -2.7358706574887037e-03</internalNodes>
          <leafValues>
            4.3030571937561035e-01 -1.1116243898868561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 4.8252199776470661e-03</internalNodes>
          <leafValues>
            2.3583796620368958e-01 -1.6538316011428833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -1.9828515127301216e-02</internalNodes>
          <leafValues>
            5.7507461309432983e-01 -6.7117460072040558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 2.3007042706012726e-02</internalNodes>
          <leafValues>
            -1.0554188489913940e-01 4.1814625263214111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 2.3558668792247772e-02</internalNodes>
          <leafValues>
            7.6899573206901550e-02 -6.8111026287078857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -2.4275589734315872e-02</internalNodes>
          <leafValues>
            -7.0904582738876343e-01 4.5223355293273926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 3.8283377885818481e-02</internalNodes>
          <leafValues>
            3.2994765788316727e-02 -8.9420884847640991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 1.0592585429549217e-02</internalNodes>
          <leafValues>
            4.6205099672079086e-02 -6.0971623659133911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -1.7875079065561295e-03</internalNodes>
          <leafValues>
            5.3724110126495361e-01 -9.8012655973434448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -4.6762291342020035e-02</internalNodes>
          <leafValues>
            -4.9673080444335938e-01 8.1440612673759460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -2.6452322490513325e-03</internalNodes>
          <leafValues>
            2.2358575463294983e-01 -1.7115852236747742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -1.1878900695592165e-03</internalNodes>
          <leafValues>
            -3.8507220149040222e-01 1.1111893504858017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 9.4125382602214813e-03</internalNodes>
          <leafValues>
            5.1297057420015335e-02 -6.1366134881973267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 2.5831491220742464e-03</internalNodes>
          <leafValues>
            -7.4079230427742004e-02 6.9657695293426514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 6.0232333838939667e-02</internalNodes>
          <leafValues>
            8.2001924514770508e-02 -5.2494418621063232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 9.9794976413249969e-03</internalNodes>
          <leafValues>
            -1.1903382092714310e-01 3.8508111238479614e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -9.8982686176896095e-03</internalNodes>
          <leafValues>
            1.9398193061351776e-01 -2.5108826160430908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 -1.0715712606906891e-01</internalNodes>
          <leafValues>
            -6.7589962482452393e-01 6.8493656814098358e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -2.2895352914929390e-02</internalNodes>
          <leafValues>
            -5.7757103443145752e-01 6.4855888485908508e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 -8.6509980261325836e-02</internalNodes>
          <leafValues>
            2.5214415788650513e-01 -1.8207706511020660e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          4 6 12 16 -1.</_>
        <_>
          4 10 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 4 10 -1.</_>
        <_>
          7 8 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 6 14 -1.</_>
        <_>
          12 17 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 7 -1.</_>
        <_>
          8 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 3 24 -1.</_>
        <_>
          11 15 3 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 7 24 -1.</_>
        <_>
          4 14 7 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 3 15 -1.</_>
        <_>
          7 8 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 8 8 -1.</_>
        <_>
          10 5 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 7 14 -1.</_>
        <_>
          0 13 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 8 2 -1.</_>
        <_>
          6 6 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 4 -1.</_>
        <_>
          12 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 11 12 -1.</_>
        <_>
          5 14 11 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 13 18 -1.</_>
        <_>
          7 15 13 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 1 5 2.</_>
        <_>
          10 12 1 5 -1.</_>
        <_>
          8 12 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 4 -1.</_>
        <_>
          8 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 19 -1.</_>
        <_>
          17 9 1 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 11 18 -1.</_>
        <_>
          1 15 11 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 3 5 -1.</_>
        <_>
          10 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 20 20 -1.</_>
        <_>
          0 2 10 10 2.</_>
        <_>
          10 12 10 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 20 4 -1.</_>
        <_>
          5 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 3 6 -1.</_>
        <_>
          9 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 18 12 -1.</_>
        <_>
          0 17 18 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 3 4 -1.</_>
        <_>
          8 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 13 3 3 -1.</_>
        <_>
          12 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 8 3 2.</_>
        <_>
          12 6 8 3 -1.</_>
        <_>
          2 6 8 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 6 24 -1.</_>
        <_>
          4 14 6 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 14 2 1 -1.</_>
        <_>
          14 14 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 6 18 16 -1.</_>
        <_>
          2 6 9 8 2.</_>
        <_>
          11 14 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 1 4 2.</_>
        <_>
          20 2 1 4 -1.</_>
        <_>
          0 2 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 23 20 2 -1.</_>
        <_>
          6 23 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 12 5 -1.</_>
        <_>
          6 10 6 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 4 -1.</_>
        <_>
          5 2 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 10 8 -1.</_>
        <_>
          3 9 5 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 4 17 12 -1.</_>
        <_>
          1 10 17 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 2 7 -1.</_>
        <_>
          7 11 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 4 4 -1.</_>
        <_>
          5 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 7 8 -1.</_>
        <_>
          12 18 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 7 4 -1.</_>
        <_>
          5 6 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 8 8 -1.</_>
        <_>
          12 12 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 12 4 2.</_>
        <_>
          0 2 12 4 -1.</_>
        <_>
          6 8 12 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 4 4 -1.</_>
        <_>
          10 12 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 15 6 3 -1.</_>
        <_>
          17 17 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 5 -1.</_>
        <_>
          14 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 22 3 3 2.</_>
        <_>
          0 23 3 3 -1.</_>
        <_>
          4 21 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 3 8 -1.</_>
        <_>
          15 9 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 8 10 -1.</_>
        <_>
          14 2 4 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 19 18 6 -1.</_>
        <_>
          1 5 9 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 3 9 -1.</_>
        <_>
          16 8 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 12 4 -1.</_>
        <_>
          6 5 12 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 11 3 12 -1.</_>
        <_>
          15 11 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 9 18 12 -1.</_>
        <_>
          3 9 9 6 2.</_>
        <_>
          12 15 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 6 19 -1.</_>
        <_>
          18 7 3 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 23 3 3 2.</_>
        <_>
          18 22 3 3 -1.</_>
        <_>
          0 24 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 3 5 -1.</_>
        <_>
          7 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 6 5 -1.</_>
        <_>
          3 13 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 9 3 -1.</_>
        <_>
          11 11 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 19 6 2 -1.</_>
        <_>
          5 19 3 1 2.</_>
        <_>
          8 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 6 6 -1.</_>
        <_>
          13 9 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 0 3 4 -1.</_>
        <_>
          14 7 3 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 10 4 2.</_>
        <_>
          11 20 10 4 -1.</_>
        <_>
          9 2 10 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 5 14 -1.</_>
        <_>
          1 13 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 4 12 -1.</_>
        <_>
          7 7 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 6 6 -1.</_>
        <_>
          11 15 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 3 3 -1.</_>
        <_>
          6 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 4 2 -1.</_>
        <_>
          15 19 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 12 6 -1.</_>
        <_>
          5 2 12 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 4 6 -1.</_>
        <_>
          6 0 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 11 3 6 -1.</_>
        <_>
          12 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 3 6 -1.</_>
        <_>
          13 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          11 11 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 2 2.</_>
        <_>
          11 11 4 2 -1.</_>
        <_>
          1 11 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 14 3 2 -1.</_>
        <_>
          14 14 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 21 3 -1.</_>
        <_>
          7 3 7 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 21 5 2 -1.</_>
        <_>
          4 21 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 5 -1.</_>
        <_>
          7 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 6 -1.</_>
        <_>
          7 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 2 12 -1.</_>
        <_>
          0 0 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 4 14 -1.</_>
        <_>
          19 0 2 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 10 24 -1.</_>
        <_>
          7 2 5 12 2.</_>
        <_>
          12 14 5 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 8 7 -1.</_>
        <_>
          13 7 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 14 18 -1.</_>
        <_>
          3 9 14 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 4 12 -1.</_>
        <_>
          16 13 2 6 2.</_>
        <_>
          18 19 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 18 8 10 -1.</_>
        <_>
          0 18 4 5 2.</_>
        <_>
          4 23 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 3 26 -1.</_>
        <_>
          5 13 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 19 1 2 -1.</_>
        <_>
          16 19 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 4 -1.</_>
        <_>
          16 3 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 13 3 2 -1.</_>
        <_>
          10 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 6 16 -1.</_>
        <_>
          2 13 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 2 4 -1.</_>
        <_>
          8 15 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 2 -1.</_>
        <_>
          11 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 4 14 -1.</_>
        <_>
          6 2 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 20 16 -1.</_>
        <_>
          0 1 10 8 2.</_>
        <_>
          10 9 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 6 10 -1.</_>
        <_>
          13 4 2 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 4 4 -1.</_>
        <_>
          5 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 10 4 10 -1.</_>
        <_>
          3 15 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 6 2 -1.</_>
        <_>
          14 0 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 20 14 4 -1.</_>
        <_>
          0 14 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 18 2 -1.</_>
        <_>
          3 22 9 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 13 4 2.</_>
        <_>
          6 22 13 4 -1.</_>
        <_>
          2 16 13 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 7 6 -1.</_>
        <_>
          6 9 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 3 6 -1.</_>
        <_>
          14 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 3 7 -1.</_>
        <_>
          15 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 3 4 2.</_>
        <_>
          0 23 3 4 -1.</_>
        <_>
          18 23 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 11 9 2.</_>
        <_>
          0 0 11 9 -1.</_>
        <_>
          10 0 11 9 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 1 -1.</_>
        <_>
          11 12 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 12 8 3 -1.</_>
        <_>
          1 12 8 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 4 3 -1.</_>
        <_>
          6 14 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 11 6 -1.</_>
        <_>
          8 3 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 3 9 -1.</_>
        <_>
          7 8 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 3 2 -1.</_>
        <_>
          7 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 17 7 4 -1.</_>
        <_>
          3 18 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 20 2 -1.</_>
        <_>
          3 6 10 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 6 3 -1.</_>
        <_>
          8 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 3 15 -1.</_>
        <_>
          6 12 1 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 2 12 -1.</_>
        <_>
          17 11 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 1 -1.</_>
        <_>
          7 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 3 9 -1.</_>
        <_>
          17 9 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 6 18 2.</_>
        <_>
          8 9 6 18 -1.</_>
        <_>
          8 9 6 18 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 16 4 -1.</_>
        <_>
          4 2 16 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 1 28 -1.</_>
        <_>
          3 7 1 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 1 2 -1.</_>
        <_>
          14 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 8 16 -1.</_>
        <_>
          0 13 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 7 16 -1.</_>
        <_>
          0 14 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 2 10 -1.</_>
        <_>
          12 12 1 5 2.</_>
        <_>
          13 17 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 2 4 -1.</_>
        <_>
          3 10 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 24 -1.</_>
        <_>
          17 0 2 12 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 3 5 -1.</_>
        <_>
          11 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 1 2 -1.</_>
        <_>
          9 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 9 8 -1.</_>
        <_>
          10 11 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 18 4 3 -1.</_>
        <_>
          18 19 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 11 7 12 -1.</_>
        <_>
          13 17 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 20 3 3 -1.</_>
        <_>
          13 20 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 17 7 11 2.</_>
        <_>
          12 5 7 11 -1.</_>
        <_>
          0 5 7 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 6 10 -1.</_>
        <_>
          0 0 3 5 2.</_>
        <_>
          3 5 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 3 -1.</_>
        <_>
          11 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 15 4 -1.</_>
        <_>
          4 4 15 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 18 28 -1.</_>
        <_>
          0 7 18 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 20 9 2 2.</_>
        <_>
          1 21 9 2 -1.</_>
        <_>
          11 21 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 4 16 -1.</_>
        <_>
          7 4 2 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 5 8 -1.</_>
        <_>
          14 2 5 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 3 2 -1.</_>
        <_>
          6 15 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 6 -1.</_>
        <_>
          11 15 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 16 8 -1.</_>
        <_>
          8 11 8 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 2 7 -1.</_>
        <_>
          8 12 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 3 15 -1.</_>
        <_>
          7 12 1 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 10 1 -1.</_>
        <_>
          5 13 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 20 7 -1.</_>
        <_>
          5 0 10 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 4 4 -1.</_>
        <_>
          5 5 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 10 3 9 -1.</_>
        <_>
          14 13 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 20 4 4 -1.</_>
        <_>
          9 20 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 14 3 1 -1.</_>
        <_>
          15 15 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 18 10 -1.</_>
        <_>
          3 7 9 5 2.</_>
        <_>
          12 12 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 3 3 -1.</_>
        <_>
          3 21 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 16 7 3 -1.</_>
        <_>
          2 17 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 1 -1.</_>
        <_>
          12 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 1 3 -1.</_>
        <_>
          9 14 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 1 10 -1.</_>
        <_>
          0 15 1 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 4 2 20 -1.</_>
        <_>
          6 8 1 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 17 16 10 -1.</_>
        <_>
          0 12 8 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 6 1 -1.</_>
        <_>
          12 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 5 4 -1.</_>
        <_>
          16 14 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 18 16 -1.</_>
        <_>
          3 7 9 8 2.</_>
        <_>
          12 15 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 6 7 -1.</_>
        <_>
          12 15 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 3 3 -1.</_>
        <_>
          5 3 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 4 3 -1.</_>
        <_>
          4 4 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 3 -1.</_>
        <_>
          7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 8 7 -1.</_>
        <_>
          15 15 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 10 5 -1.</_>
        <_>
          16 4 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 1 10 2.</_>
        <_>
          14 2 1 10 -1.</_>
        <_>
          2 18 1 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 11 8 -1.</_>
        <_>
          7 10 11 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 6 16 -1.</_>
        <_>
          6 1 2 16 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 1 1 -1.</_>
        <_>
          6 6 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 16 4 -1.</_>
        <_>
          4 1 16 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 15 13 3 2.</_>
        <_>
          0 21 13 3 -1.</_>
        <_>
          0 21 13 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 4 2 3 -1.</_>
        <_>
          18 5 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 26 12 2 -1.</_>
        <_>
          8 26 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 3 3 -1.</_>
        <_>
          19 19 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 19 3 3 -1.</_>
        <_>
          19 20 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 6 20 -1.</_>
        <_>
          8 5 3 10 2.</_>
        <_>
          11 15 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 3 3 -1.</_>
        <_>
          17 3 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 15 2 2.</_>
        <_>
          6 10 15 2 -1.</_>
        <_>
          0 10 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 8 2 -1.</_>
        <_>
          5 13 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 13 3 4 -1.</_>
        <_>
          9 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 1 4 -1.</_>
        <_>
          7 15 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 21 9 2 -1.</_>
        <_>
          9 21 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 6 10 -1.</_>
        <_>
          17 11 2 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 6 12 6 -1.</_>
        <_>
          2 8 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 1 7 2.</_>
        <_>
          1 1 1 7 -1.</_>
        <_>
          19 21 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 4 8 -1.</_>
        <_>
          1 3 2 4 2.</_>
        <_>
          3 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 1 18 -1.</_>
        <_>
          12 10 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 6 5 -1.</_>
        <_>
          11 13 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 3 2 -1.</_>
        <_>
          8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 24 4 3 2.</_>
        <_>
          1 23 4 3 -1.</_>
        <_>
          17 25 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 3 6 -1.</_>
        <_>
          13 13 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 25 16 1 -1.</_>
        <_>
          6 25 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 8 -1.</_>
        <_>
          14 10 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 10 6 -1.</_>
        <_>
          6 9 10 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 7 1 2 -1.</_>
        <_>
          13 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 13 7 2.</_>
        <_>
          0 6 13 7 -1.</_>
        <_>
          0 6 13 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          12 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 3 2 -1.</_>
        <_>
          8 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 4 4 -1.</_>
        <_>
          10 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          4 13 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 9 3 2.</_>
        <_>
          11 0 9 3 -1.</_>
        <_>
          1 0 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 4 1 -1.</_>
        <_>
          8 13 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 12 4 1 -1.</_>
        <_>
          8 7 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 20 10 2 -1.</_>
        <_>
          5 20 5 1 2.</_>
        <_>
          10 21 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 2 16 15 -1.</_>
        <_>
          3 7 16 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 10 6 -1.</_>
        <_>
          6 2 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 17 6 10 -1.</_>
        <_>
          15 17 3 5 2.</_>
        <_>
          18 22 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 4 3 -1.</_>
        <_>
          2 12 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 6 -1.</_>
        <_>
          9 11 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 2 10 2.</_>
        <_>
          7 13 2 10 -1.</_>
        <_>
          9 11 2 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 5 3 -1.</_>
        <_>
          2 10 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 14 6 4 -1.</_>
        <_>
          15 14 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 12 -1.</_>
        <_>
          0 15 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 8 -1.</_>
        <_>
          15 6 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 4 6 -1.</_>
        <_>
          5 10 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 4 1 -1.</_>
        <_>
          7 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 9 -1.</_>
        <_>
          12 5 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 13 3 1 -1.</_>
        <_>
          15 14 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 4 13 3 2.</_>
        <_>
          1 8 13 3 -1.</_>
        <_>
          5 0 13 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 13 1 2.</_>
        <_>
          1 9 13 1 -1.</_>
        <_>
          5 1 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 1 2 -1.</_>
        <_>
          14 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 19 3 2 -1.</_>
        <_>
          19 20 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 6 1 -1.</_>
        <_>
          9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 3 -1.</_>
        <_>
          15 2 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 16 6 -1.</_>
        <_>
          0 11 8 3 2.</_>
        <_>
          8 14 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 10 10 -1.</_>
        <_>
          4 9 5 5 2.</_>
        <_>
          9 14 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 14 2 2.</_>
        <_>
          7 10 14 2 -1.</_>
        <_>
          1 0 14 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 9 6 -1.</_>
        <_>
          14 19 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 6 -1.</_>
        <_>
          12 14 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          3 13 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 4 14 19 2.</_>
        <_>
          1 8 14 19 -1.</_>
        <_>
          5 0 14 19 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 3 9 2.</_>
        <_>
          2 15 3 9 -1.</_>
        <_>
          12 15 3 9 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 6 20 -1.</_>
        <_>
          7 5 2 20 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 16 6 -1.</_>
        <_>
          0 10 8 3 2.</_>
        <_>
          8 13 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 4 -1.</_>
        <_>
          16 1 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 5 4 -1.</_>
        <_>
          15 1 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 15 1 6 -1.</_>
        <_>
          12 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 14 -1.</_>
        <_>
          17 5 2 14 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 21 4 1 -1.</_>
        <_>
          11 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 3 3 -1.</_>
        <_>
          13 16 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 18 8 -1.</_>
        <_>
          12 5 9 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 6 3 -1.</_>
        <_>
          7 7 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 9 12 -1.</_>
        <_>
          14 13 3 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 10 3 2.</_>
        <_>
          9 10 10 3 -1.</_>
        <_>
          7 10 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 3 18 -1.</_>
        <_>
          8 13 1 6 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 2 6 -1.</_>
        <_>
          6 2 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 18 5 3 -1.</_>
        <_>
          2 19 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 19 4 3 -1.</_>
        <_>
          3 20 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 9 6 16 -1.</_>
        <_>
          3 1 3 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 20 16 -1.</_>
        <_>
          0 0 10 8 2.</_>
        <_>
          10 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 20 2 2 -1.</_>
        <_>
          13 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 3 24 -1.</_>
        <_>
          8 11 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 9 6 -1.</_>
        <_>
          12 7 3 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 5 20 22 -1.</_>
        <_>
          1 5 10 11 2.</_>
        <_>
          11 16 10 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 2 8 -1.</_>
        <_>
          10 7 1 4 2.</_>
        <_>
          11 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 3 6 -1.</_>
        <_>
          12 21 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 22 18 3 -1.</_>
        <_>
          9 23 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 3 1 -1.</_>
        <_>
          11 11 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 13 8 -1.</_>
        <_>
          6 3 13 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 3 3 4 -1.</_>
        <_>
          5 4 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 3 4 -1.</_>
        <_>
          5 3 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 1 10 -1.</_>
        <_>
          5 0 1 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 2 2 -1.</_>
        <_>
          8 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 6 -1.</_>
        <_>
          15 3 3 3 2.</_>
        <_>
          18 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 18 3 2 -1.</_>
        <_>
          8 19 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 2 2 26 -1.</_>
        <_>
          0 15 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 1 6 8 -1.</_>
        <_>
          15 1 3 4 2.</_>
        <_>
          18 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 2 12 -1.</_>
        <_>
          13 12 1 6 2.</_>
        <_>
          14 18 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 3 3 -1.</_>
        <_>
          8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 6 3 -1.</_>
        <_>
          3 13 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 1 5 -1.</_>
        <_>
          8 12 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 2 4 -1.</_>
        <_>
          14 19 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 3 8 -1.</_>
        <_>
          1 20 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 12 6 -1.</_>
        <_>
          5 4 12 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 19 3 6 -1.</_>
        <_>
          19 20 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 18 4 8 2.</_>
        <_>
          16 12 4 8 -1.</_>
        <_>
          12 12 4 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 9 8 -1.</_>
        <_>
          2 16 9 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 4 4 -1.</_>
        <_>
          11 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 10 6 -1.</_>
        <_>
          11 16 5 3 2.</_>
        <_>
          16 19 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 20 4 -1.</_>
        <_>
          5 3 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 6 4 -1.</_>
        <_>
          4 11 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 2 12 -1.</_>
        <_>
          9 14 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 2 14 -1.</_>
        <_>
          17 3 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 4 11 4 -1.</_>
        <_>
          7 4 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 13 4 2 -1.</_>
        <_>
          13 20 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 3 4 -1.</_>
        <_>
          3 20 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 12 1 5 2.</_>
        <_>
          18 23 1 5 -1.</_>
        <_>
          0 23 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 8 16 -1.</_>
        <_>
          4 6 4 8 2.</_>
        <_>
          8 14 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 24 10 3 -1.</_>
        <_>
          6 24 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 7 6 -1.</_>
        <_>
          2 8 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 4 3 -1.</_>
        <_>
          3 21 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 24 18 4 -1.</_>
        <_>
          7 24 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 5 4 -1.</_>
        <_>
          4 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 3 3 -1.</_>
        <_>
          17 2 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 6 9 -1.</_>
        <_>
          12 3 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 21 4 1 -1.</_>
        <_>
          12 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 1 1 2.</_>
        <_>
          2 19 1 1 -1.</_>
        <_>
          12 19 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 19 2 2 -1.</_>
        <_>
          15 20 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 20 8 -1.</_>
        <_>
          0 12 10 4 2.</_>
        <_>
          10 16 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          7 14 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 11 6 -1.</_>
        <_>
          4 2 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 1 20 20 -1.</_>
        <_>
          0 1 10 10 2.</_>
        <_>
          10 11 10 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 3 4 -1.</_>
        <_>
          3 2 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 3 6 10 -1.</_>
        <_>
          16 5 2 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 6 9 -1.</_>
        <_>
          9 6 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 9 -1.</_>
        <_>
          9 11 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 1 14 -1.</_>
        <_>
          12 14 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 4 18 -1.</_>
        <_>
          11 3 2 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 2 2 -1.</_>
        <_>
          7 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 13 4 4 -1.</_>
        <_>
          6 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 19 2 -1.</_>
        <_>
          2 1 19 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 20 4 2 -1.</_>
        <_>
          3 20 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 13 4 4 -1.</_>
        <_>
          13 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 19 4 2 -1.</_>
        <_>
          2 19 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 4 4 2 -1.</_>
        <_>
          18 5 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 14 -1.</_>
        <_>
          10 7 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 3 7 -1.</_>
        <_>
          16 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 17 3 2 -1.</_>
        <_>
          7 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 6 2 -1.</_>
        <_>
          11 7 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 21 2 6 2.</_>
        <_>
          10 16 2 6 -1.</_>
        <_>
          18 16 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 20 8 -1.</_>
        <_>
          1 0 10 4 2.</_>
        <_>
          11 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 1 4 -1.</_>
        <_>
          14 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 1 12 -1.</_>
        <_>
          11 18 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 4 6 -1.</_>
        <_>
          14 3 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 6 10 -1.</_>
        <_>
          0 1 3 5 2.</_>
        <_>
          3 6 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 2 3 -1.</_>
        <_>
          8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 2 4 -1.</_>
        <_>
          5 5 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 12 14 6 -1.</_>
        <_>
          7 12 7 3 2.</_>
        <_>
          14 15 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 21 12 2 -1.</_>
        <_>
          2 14 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 6 9 -1.</_>
        <_>
          13 12 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 25 2 3 -1.</_>
        <_>
          18 24 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 3 10 -1.</_>
        <_>
          15 8 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 4 8 -1.</_>
        <_>
          3 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 7 8 -1.</_>
        <_>
          0 20 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 3 2 -1.</_>
        <_>
          11 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 15 3 2 -1.</_>
        <_>
          5 15 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 21 20 6 -1.</_>
        <_>
          0 21 10 3 2.</_>
        <_>
          10 24 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 4 4 -1.</_>
        <_>
          5 6 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 13 5 2.</_>
        <_>
          4 23 13 5 -1.</_>
        <_>
          4 23 13 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 2 12 -1.</_>
        <_>
          17 15 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 15 4 1 -1.</_>
        <_>
          8 21 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 8 18 -1.</_>
        <_>
          10 9 8 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 4 4 -1.</_>
        <_>
          2 12 2 2 2.</_>
        <_>
          4 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 2 2 -1.</_>
        <_>
          3 13 1 1 2.</_>
        <_>
          4 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 9 -1.</_>
        <_>
          17 2 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 2 -1.</_>
        <_>
          16 1 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 22 3 3 2.</_>
        <_>
          2 25 3 3 -1.</_>
        <_>
          16 25 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 12 13 -1.</_>
        <_>
          4 10 6 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 5 3 2.</_>
        <_>
          2 10 5 3 -1.</_>
        <_>
          0 10 5 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 9 6 -1.</_>
        <_>
          13 8 3 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 20 3 6 -1.</_>
        <_>
          14 20 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 1 3 -1.</_>
        <_>
          9 17 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 1 3 -1.</_>
        <_>
          12 14 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 1 3 -1.</_>
        <_>
          12 13 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 22 8 5 -1.</_>
        <_>
          4 22 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 12 9 -1.</_>
        <_>
          11 6 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 9 3 2.</_>
        <_>
          8 0 9 3 -1.</_>
        <_>
          12 14 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 2 12 -1.</_>
        <_>
          1 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 7 26 -1.</_>
        <_>
          6 15 7 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 10 6 -1.</_>
        <_>
          7 2 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 21 2 2 -1.</_>
        <_>
          2 21 1 1 2.</_>
        <_>
          3 22 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 21 2 2 -1.</_>
        <_>
          3 21 1 1 2.</_>
        <_>
          4 22 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 4 2 -1.</_>
        <_>
          6 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 6 11 -1.</_>
        <_>
          15 2 2 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 7 4 7 -1.</_>
        <_>
          11 7 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 5 6 -1.</_>
        <_>
          6 8 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 12 5 -1.</_>
        <_>
          12 5 6 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 0 5 3 -1.</_>
        <_>
          15 1 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 6 -1.</_>
        <_>
          18 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 4 3 -1.</_>
        <_>
          15 1 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 2 2.</_>
        <_>
          3 10 6 2 -1.</_>
        <_>
          9 10 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 10 10 -1.</_>
        <_>
          1 1 5 5 2.</_>
        <_>
          6 6 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 4 10 -1.</_>
        <_>
          3 12 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 22 8 2 -1.</_>
        <_>
          5 22 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 1 26 -1.</_>
        <_>
          1 14 1 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 1 22 -1.</_>
        <_>
          0 15 1 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 2 2 -1.</_>
        <_>
          3 14 1 1 2.</_>
        <_>
          4 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 3 7 -1.</_>
        <_>
          1 3 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 3 12 -1.</_>
        <_>
          7 12 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 15 3 1 -1.</_>
        <_>
          6 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 8 10 -1.</_>
        <_>
          14 11 4 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 12 4 2 -1.</_>
        <_>
          2 12 2 1 2.</_>
        <_>
          4 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 1 21 -1.</_>
        <_>
          12 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 10 -1.</_>
        <_>
          16 15 2 5 2.</_>
        <_>
          18 20 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 12 -1.</_>
        <_>
          16 15 2 6 2.</_>
        <_>
          18 21 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 4 26 -1.</_>
        <_>
          13 2 2 13 2.</_>
        <_>
          15 15 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 3 6 -1.</_>
        <_>
          15 11 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 3 8 -1.</_>
        <_>
          9 1 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 2 2 -1.</_>
        <_>
          2 13 1 1 2.</_>
        <_>
          3 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 12 26 -1.</_>
        <_>
          0 0 6 13 2.</_>
        <_>
          6 13 6 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 23 8 5 -1.</_>
        <_>
          11 23 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 20 3 2 -1.</_>
        <_>
          13 20 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 13 3 -1.</_>
        <_>
          3 13 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 22 2 2 -1.</_>
        <_>
          16 22 1 1 2.</_>
        <_>
          17 23 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 3 13 2.</_>
        <_>
          5 2 3 13 -1.</_>
        <_>
          1 2 3 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 4 4 -1.</_>
        <_>
          6 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 18 3 -1.</_>
        <_>
          8 2 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 14 22 -1.</_>
        <_>
          7 2 7 11 2.</_>
        <_>
          14 13 7 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 14 2 -1.</_>
        <_>
          5 13 7 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 8 10 -1.</_>
        <_>
          17 22 4 5 4.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
