<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>24</height>
  <width>24</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9970000982284546e-01</minHitRate>
    <maxFalseAlarm>2.0000000298023224e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>1000</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>11</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>7</maxWeakCount>
      <stageThreshold>-2.0891900062561035e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 4.0880307555198669e-02</internalNodes>
          <leafValues>
            -7.7140396833419800e-01 6.6857171058654785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 2.2018339484930038e-02</internalNodes>
          <leafValues>
            -6.6828972101211548e-01 5.7526153326034546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 5.4009709507226944e-02</internalNodes>
          <leafValues>
            -4.2040559649467468e-01 6.7281180620193481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 2.3612990044057369e-03</internalNodes>
          <leafValues>
            -6.1740738153457642e-01 3.6658212542533875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 8.0637652426958084e-03</internalNodes>
          <leafValues>
            -3.3686128258705139e-01 3.9673072099685669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -6.0905544087290764e-03</internalNodes>
          <leafValues>
            2.6295807957649231e-01 -4.9010217189788818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -7.1518152952194214e-02</internalNodes>
          <leafValues>
            4.8409426212310791e-01 -2.4666997790336609e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>17</maxWeakCount>
      <stageThreshold>-1.9825577735900879e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 7 7.4257478117942810e-02</internalNodes>
          <leafValues>
            -4.4419997930526733e-01 6.7190849781036377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 2.6340894401073456e-02</internalNodes>
          <leafValues>
            -7.3975539207458496e-01 5.3254836797714233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 -7.3014879599213600e-03</internalNodes>
          <leafValues>
            3.9147040247917175e-01 -5.0059872865676880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -1.4187986031174660e-02</internalNodes>
          <leafValues>
            4.0967315435409546e-01 -4.5877563953399658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 1.8952991068363190e-01</internalNodes>
          <leafValues>
            -2.6283031702041626e-01 6.5869283676147461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -1.1267295107245445e-02</internalNodes>
          <leafValues>
            3.7238425016403198e-01 -3.7285757064819336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 1.2542791664600372e-03</internalNodes>
          <leafValues>
            -4.8209345340728760e-01 2.5645923614501953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 4.4738808646798134e-03</internalNodes>
          <leafValues>
            -2.9543498158454895e-01 3.6190196871757507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -9.5909483730792999e-02</internalNodes>
          <leafValues>
            7.2922152280807495e-01 -1.3691191375255585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 8.9978938922286034e-04</internalNodes>
          <leafValues>
            -3.5791245102882385e-01 2.3410913348197937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -1.1973163485527039e-01</internalNodes>
          <leafValues>
            -7.6432585716247559e-01 1.1173669993877411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 4.6144723892211914e-03</internalNodes>
          <leafValues>
            -3.1718853116035461e-01 2.1647806465625763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 3.7866514176130295e-02</internalNodes>
          <leafValues>
            -1.4434738457202911e-01 4.1788327693939209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -9.2711120843887329e-02</internalNodes>
          <leafValues>
            -6.7645442485809326e-01 8.6994603276252747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -6.1925272457301617e-03</internalNodes>
          <leafValues>
            3.6164277791976929e-01 -1.4313597977161407e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -1.2860329449176788e-01</internalNodes>
          <leafValues>
            3.9638435840606689e-01 -1.3044752180576324e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 2.9345475137233734e-02</internalNodes>
          <leafValues>
            1.0139743238687515e-01 -5.5740314722061157e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>28</maxWeakCount>
      <stageThreshold>-2.1354200839996338e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 24 7.5063683092594147e-02</internalNodes>
          <leafValues>
            -3.7903201580047607e-01 6.2733811140060425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 4.0405336767435074e-02</internalNodes>
          <leafValues>
            -6.8701887130737305e-01 4.4246178865432739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 1.7730891704559326e-02</internalNodes>
          <leafValues>
            -5.4258179664611816e-01 4.0408706665039062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 9.1953761875629425e-03</internalNodes>
          <leafValues>
            -2.7979433536529541e-01 4.6477648615837097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 3.9451187476515770e-03</internalNodes>
          <leafValues>
            -5.3882884979248047e-01 2.1194256842136383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -4.3177209794521332e-02</internalNodes>
          <leafValues>
            4.9235424399375916e-01 -2.3747502267360687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 -2.7541220188140869e-03</internalNodes>
          <leafValues>
            2.0009449124336243e-01 -4.1851681470870972e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 4.1814822703599930e-02</internalNodes>
          <leafValues>
            -1.5855364501476288e-01 6.0634356737136841e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 5.2032444626092911e-02</internalNodes>
          <leafValues>
            -1.5214058756828308e-01 5.0681018829345703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -2.0061187446117401e-02</internalNodes>
          <leafValues>
            5.5984365940093994e-01 -1.4499485492706299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 1.3723019510507584e-02</internalNodes>
          <leafValues>
            -1.3516530394554138e-01 5.3695416450500488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -3.1952839344739914e-03</internalNodes>
          <leafValues>
            4.2678833007812500e-01 -1.4857733249664307e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 9.5681585371494293e-03</internalNodes>
          <leafValues>
            -2.6326531171798706e-01 2.3994822800159454e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -8.4715701639652252e-02</internalNodes>
          <leafValues>
            4.6253964304924011e-01 -1.3371539115905762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 1.1443501710891724e-01</internalNodes>
          <leafValues>
            -7.7741399407386780e-02 6.3048356771469116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 4.9740320537239313e-04</internalNodes>
          <leafValues>
            -3.8495546579360962e-01 1.4380389451980591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -8.2751795649528503e-02</internalNodes>
          <leafValues>
            -6.0584264993667603e-01 1.0121860355138779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -2.2865048050880432e-01</internalNodes>
          <leafValues>
            3.9002743363380432e-01 -1.3453187048435211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 -4.1731301695108414e-02</internalNodes>
          <leafValues>
            4.8397466540336609e-01 -1.0494411736726761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 4.9464143812656403e-03</internalNodes>
          <leafValues>
            -1.0684321075677872e-01 4.4527542591094971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -6.6878749057650566e-03</internalNodes>
          <leafValues>
            3.8057509064674377e-01 -1.2547357380390167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 5.2925990894436836e-03</internalNodes>
          <leafValues>
            8.3161488175392151e-02 -6.5380847454071045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 3.3504933118820190e-02</internalNodes>
          <leafValues>
            -1.2414384633302689e-01 4.0256664156913757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -4.8169307410717010e-03</internalNodes>
          <leafValues>
            -6.8425118923187256e-01 7.0852182805538177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 3.7899501621723175e-02</internalNodes>
          <leafValues>
            -1.6971470415592194e-01 2.6743865013122559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -5.1976274698972702e-03</internalNodes>
          <leafValues>
            -6.8394905328750610e-01 6.9128051400184631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -2.6949124410748482e-02</internalNodes>
          <leafValues>
            -6.5547382831573486e-01 6.3884578645229340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 8.6585953831672668e-03</internalNodes>
          <leafValues>
            -1.2550699710845947e-01 3.8686865568161011e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>53</maxWeakCount>
      <stageThreshold>-2.2726912498474121e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2 7.3648571968078613e-02</internalNodes>
          <leafValues>
            -2.5497049093246460e-01 7.1173673868179321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 2.2770689800381660e-02</internalNodes>
          <leafValues>
            -6.3742268085479736e-01 3.5030764341354370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 9.3313287943601608e-03</internalNodes>
          <leafValues>
            -4.4536954164505005e-01 3.5502073168754578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 4.1762694716453552e-02</internalNodes>
          <leafValues>
            -2.2124134004116058e-01 5.2609503269195557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -3.4429863095283508e-02</internalNodes>
          <leafValues>
            3.0341085791587830e-01 -3.9790552854537964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 1.6995117068290710e-02</internalNodes>
          <leafValues>
            -2.5740182399749756e-01 4.1154292225837708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 1.3772449456155300e-03</internalNodes>
          <leafValues>
            -4.7610187530517578e-01 1.9188445806503296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 3.8718879222869873e-02</internalNodes>
          <leafValues>
            -1.8370839953422546e-01 4.2323642969131470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -3.1163446605205536e-02</internalNodes>
          <leafValues>
            5.8222752809524536e-01 -1.2953625619411469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 4.5130364596843719e-02</internalNodes>
          <leafValues>
            -1.5067639946937561e-01 4.5318070054054260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 1.1897517740726471e-01</internalNodes>
          <leafValues>
            -1.2393303960561752e-01 6.3018304109573364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 9.4286249950528145e-03</internalNodes>
          <leafValues>
            1.1447969079017639e-01 -6.2109750509262085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 1.0024376213550568e-01</internalNodes>
          <leafValues>
            9.0902015566825867e-02 -5.8220326900482178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 7.1345227770507336e-03</internalNodes>
          <leafValues>
            -2.3140117526054382e-01 2.5414723157882690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -4.4184727594256401e-03</internalNodes>
          <leafValues>
            1.6294671595096588e-01 -3.4416610002517700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 3.4172687679529190e-02</internalNodes>
          <leafValues>
            8.2640707492828369e-02 -6.0253804922103882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 -3.9956043474376202e-04</internalNodes>
          <leafValues>
            1.4090071618556976e-01 -3.9903891086578369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -1.0346919298171997e-01</internalNodes>
          <leafValues>
            -6.1854106187820435e-01 8.0919891595840454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 2.6808069087564945e-03</internalNodes>
          <leafValues>
            -2.5536376237869263e-01 1.7954348027706146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 1.8804389983415604e-02</internalNodes>
          <leafValues>
            -2.7109754085540771e-01 1.6888305544853210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 5.6234109215438366e-03</internalNodes>
          <leafValues>
            9.2446602880954742e-02 -5.3162962198257446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 1.0703389998525381e-03</internalNodes>
          <leafValues>
            -3.8887318968772888e-01 1.0775243490934372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 6.6415026783943176e-02</internalNodes>
          <leafValues>
            6.9897547364234924e-02 -5.6075978279113770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -7.9507708549499512e-02</internalNodes>
          <leafValues>
            -5.8238947391510010e-01 6.4464233815670013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 6.7271701991558075e-03</internalNodes>
          <leafValues>
            4.5773644000291824e-02 -7.6703888177871704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 3.1200160738080740e-03</internalNodes>
          <leafValues>
            4.6861268579959869e-02 -6.4994025230407715e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -8.7098237127065659e-03</internalNodes>
          <leafValues>
            -5.8803188800811768e-01 5.3321618586778641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -1.1045984923839569e-02</internalNodes>
          <leafValues>
            4.1776686906814575e-01 -1.0027007758617401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 2.3680808022618294e-02</internalNodes>
          <leafValues>
            6.1096046119928360e-02 -7.3508644104003906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 3.0173500999808311e-03</internalNodes>
          <leafValues>
            -1.3906660676002502e-01 2.8034025430679321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 5.9350514784455299e-03</internalNodes>
          <leafValues>
            5.8318793773651123e-02 -6.5080899000167847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 6.1273393221199512e-03</internalNodes>
          <leafValues>
            4.0546040982007980e-02 -7.2053235769271851e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 4.1270656511187553e-03</internalNodes>
          <leafValues>
            -1.3045664131641388e-01 3.2890656590461731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 2.6905220001935959e-03</internalNodes>
          <leafValues>
            -1.3867394626140594e-01 3.4035447239875793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 2.9117369558662176e-03</internalNodes>
          <leafValues>
            -1.2551018595695496e-01 3.3772593736648560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -5.5589294061064720e-03</internalNodes>
          <leafValues>
            -7.8961771726608276e-01 5.7833895087242126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -5.6900950148701668e-03</internalNodes>
          <leafValues>
            -5.6135827302932739e-01 5.8157119899988174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 7.5989618897438049e-02</internalNodes>
          <leafValues>
            5.7132769376039505e-02 -6.3089567422866821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 2.1439341362565756e-03</internalNodes>
          <leafValues>
            -1.4478509128093719e-01 2.4305546283721924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 3.8979030214250088e-03</internalNodes>
          <leafValues>
            7.8310042619705200e-02 -6.3489514589309692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -1.6965657472610474e-02</internalNodes>
          <leafValues>
            3.2065600156784058e-01 -1.2943920493125916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -7.3513992130756378e-02</internalNodes>
          <leafValues>
            4.7173038125038147e-01 -7.1780227124691010e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -2.7567142620682716e-02</internalNodes>
          <leafValues>
            3.5214754939079285e-01 -9.2865131795406342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 3.8481810688972473e-01</internalNodes>
          <leafValues>
            -6.6097810864448547e-02 5.4096758365631104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -2.7117144782096148e-03</internalNodes>
          <leafValues>
            2.4015195667743683e-01 -1.6431118547916412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 9.6581950783729553e-02</internalNodes>
          <leafValues>
            7.0819377899169922e-02 -4.9691286683082581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 8.0994963645935059e-03</internalNodes>
          <leafValues>
            -2.5311511754989624e-01 1.5072342753410339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -7.8357793390750885e-03</internalNodes>
          <leafValues>
            3.7946215271949768e-01 -1.0172434151172638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 5.2009890787303448e-03</internalNodes>
          <leafValues>
            7.0428214967250824e-02 -5.3370666503906250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -4.3383268639445305e-03</internalNodes>
          <leafValues>
            1.2129039317369461e-01 -2.7270984649658203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 5.5497768335044384e-03</internalNodes>
          <leafValues>
            5.1419630646705627e-02 -5.9604495763778687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 6.1764544807374477e-03</internalNodes>
          <leafValues>
            5.1194831728935242e-02 -5.3965520858764648e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 -2.4210019037127495e-03</internalNodes>
          <leafValues>
            2.5122809410095215e-01 -1.3202753663063049e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>94</maxWeakCount>
      <stageThreshold>-2.2134430408477783e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 7 9.1675065457820892e-02</internalNodes>
          <leafValues>
            -3.2153287529945374e-01 5.7049560546875000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 3.2442882657051086e-02</internalNodes>
          <leafValues>
            -5.4913222789764404e-01 3.2742571830749512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 8.3808023482561111e-03</internalNodes>
          <leafValues>
            -2.7789688110351562e-01 4.6595790982246399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -5.7881688699126244e-03</internalNodes>
          <leafValues>
            2.6522397994995117e-01 -4.0165469050407410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 3.4624217078089714e-03</internalNodes>
          <leafValues>
            -3.6638763546943665e-01 2.3963575065135956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -6.6239377483725548e-03</internalNodes>
          <leafValues>
            1.4113478362560272e-01 -4.3352791666984558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 4.5655053108930588e-03</internalNodes>
          <leafValues>
            -1.7939050495624542e-01 3.1785017251968384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 1.2724925577640533e-01</internalNodes>
          <leafValues>
            -1.3373121619224548e-01 4.2935472726821899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -1.1361238360404968e-01</internalNodes>
          <leafValues>
            7.0253372192382812e-01 -1.0247471183538437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 2.2518984042108059e-03</internalNodes>
          <leafValues>
            -3.8714119791984558e-01 1.6507799923419952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -1.9731627777218819e-02</internalNodes>
          <leafValues>
            2.5146439671516418e-01 -1.9831430912017822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 4.1787875816226006e-03</internalNodes>
          <leafValues>
            -4.4617530703544617e-01 1.0761910676956177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -3.4533790312707424e-03</internalNodes>
          <leafValues>
            -6.5160554647445679e-01 6.2818981707096100e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -7.1768820285797119e-02</internalNodes>
          <leafValues>
            -5.4542553424835205e-01 7.9169504344463348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -1.4780204743146896e-02</internalNodes>
          <leafValues>
            5.0858181715011597e-01 -1.0300491750240326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -5.3075505420565605e-03</internalNodes>
          <leafValues>
            -6.5718936920166016e-01 7.1036644279956818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -7.6603936031460762e-03</internalNodes>
          <leafValues>
            2.7337029576301575e-01 -1.5268658101558685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -9.7581492736935616e-03</internalNodes>
          <leafValues>
            -5.2257496118545532e-01 8.3159230649471283e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 5.6500965729355812e-03</internalNodes>
          <leafValues>
            -1.2504301965236664e-01 3.0375796556472778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -4.5792423188686371e-03</internalNodes>
          <leafValues>
            -7.4756842851638794e-01 5.0309021025896072e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -4.7594457864761353e-03</internalNodes>
          <leafValues>
            1.7819273471832275e-01 -1.9818322360515594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -1.0817958042025566e-02</internalNodes>
          <leafValues>
            4.5896551012992859e-01 -9.6058189868927002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 1.1986801400780678e-02</internalNodes>
          <leafValues>
            7.7261179685592651e-02 -5.5644696950912476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 3.4102497156709433e-03</internalNodes>
          <leafValues>
            -1.4162264764308929e-01 3.1352859735488892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 4.3958798050880432e-03</internalNodes>
          <leafValues>
            6.1061009764671326e-02 -6.9186466932296753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 3.4496304579079151e-03</internalNodes>
          <leafValues>
            5.4160159081220627e-02 -6.1610364913940430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -6.6392151638865471e-03</internalNodes>
          <leafValues>
            3.1094902753829956e-01 -1.2525375187397003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 2.3762034252285957e-03</internalNodes>
          <leafValues>
            7.6355919241905212e-02 -5.2429133653640747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 8.3015248179435730e-02</internalNodes>
          <leafValues>
            5.1303338259458542e-02 -6.0324811935424805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -1.4699377119541168e-02</internalNodes>
          <leafValues>
            -6.0509568452835083e-01 5.6178774684667587e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -2.1410642191767693e-02</internalNodes>
          <leafValues>
            5.6272453069686890e-01 -6.1784077435731888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -2.0015694200992584e-02</internalNodes>
          <leafValues>
            3.3708086609840393e-01 -1.0315452516078949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 3.1214475631713867e-02</internalNodes>
          <leafValues>
            -6.7993424832820892e-02 5.6820225715637207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 2.3813089355826378e-03</internalNodes>
          <leafValues>
            -2.5446316599845886e-01 1.4767166972160339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 1.3225136324763298e-02</internalNodes>
          <leafValues>
            -1.9563847780227661e-01 1.8292887508869171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 5.0901886075735092e-02</internalNodes>
          <leafValues>
            -1.2460210919380188e-01 2.9211920499801636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 2.0445913076400757e-02</internalNodes>
          <leafValues>
            1.0589338839054108e-01 -3.3754798769950867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -6.2492713332176208e-03</internalNodes>
          <leafValues>
            -6.6318649053573608e-01 4.8001680523157120e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 -4.6676816418766975e-03</internalNodes>
          <leafValues>
            -6.2699371576309204e-01 4.7900486737489700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 2.5211201980710030e-02</internalNodes>
          <leafValues>
            -9.7385667264461517e-02 3.6585131287574768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 9.7498260438442230e-03</internalNodes>
          <leafValues>
            -8.6726561188697815e-02 4.3659061193466187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -4.0785875171422958e-03</internalNodes>
          <leafValues>
            -6.3620150089263916e-01 5.6407265365123749e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -3.0515238642692566e-02</internalNodes>
          <leafValues>
            3.6106336116790771e-01 -9.3998029828071594e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 1.9884700886905193e-03</internalNodes>
          <leafValues>
            -1.0380710661411285e-01 2.7528515458106995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 6.8947218358516693e-02</internalNodes>
          <leafValues>
            5.2874263375997543e-02 -5.7282513380050659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -6.0063065029680729e-03</internalNodes>
          <leafValues>
            -6.4948523044586182e-01 3.7376955151557922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -9.3782506883144379e-03</internalNodes>
          <leafValues>
            -5.4005926847457886e-01 4.4810183346271515e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 7.3721539229154587e-03</internalNodes>
          <leafValues>
            3.9308357983827591e-02 -6.2731140851974487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -1.4665669761598110e-02</internalNodes>
          <leafValues>
            -5.4670089483261108e-01 4.5916561037302017e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 2.4817693047225475e-03</internalNodes>
          <leafValues>
            -1.3640654087066650e-01 2.5358030200004578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 3.6684027872979641e-03</internalNodes>
          <leafValues>
            -1.0261510312557220e-01 3.2573890686035156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 9.2892292886972427e-03</internalNodes>
          <leafValues>
            -1.6851519048213959e-01 1.7421618103981018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 9.3338638544082642e-02</internalNodes>
          <leafValues>
            5.9466227889060974e-02 -4.9069222807884216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 6.3692294061183929e-03</internalNodes>
          <leafValues>
            4.3211620301008224e-02 -6.4096939563751221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 4.9283411353826523e-03</internalNodes>
          <leafValues>
            5.3101982921361923e-02 -5.1339602470397949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 1.9653956405818462e-03</internalNodes>
          <leafValues>
            -1.3764587044715881e-01 2.3643109202384949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -3.6912816576659679e-03</internalNodes>
          <leafValues>
            1.4312674105167389e-01 -2.2406865656375885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -2.8961617499589920e-02</internalNodes>
          <leafValues>
            -5.3407460451126099e-01 5.5017653852701187e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 5.7059084065258503e-03</internalNodes>
          <leafValues>
            4.1920103132724762e-02 -6.4407944679260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 -8.0190196633338928e-02</internalNodes>
          <leafValues>
            3.5440105199813843e-01 -8.4973298013210297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 9.3807373195886612e-04</internalNodes>
          <leafValues>
            -1.4467678964138031e-01 1.8576233088970184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -4.6876564621925354e-02</internalNodes>
          <leafValues>
            3.0969470739364624e-01 -8.9364878833293915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 3.8914042524993420e-03</internalNodes>
          <leafValues>
            4.6522274613380432e-02 -6.1136782169342041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 4.5093265362083912e-03</internalNodes>
          <leafValues>
            4.6817649155855179e-02 -4.6747893095016479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 2.3358892649412155e-02</internalNodes>
          <leafValues>
            -7.0981733500957489e-02 3.7619787454605103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 1.1919120326638222e-02</internalNodes>
          <leafValues>
            -1.4786103367805481e-01 1.8725773692131042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 4.6302559785544872e-03</internalNodes>
          <leafValues>
            -8.8549621403217316e-02 3.4028330445289612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 -9.2326533049345016e-03</internalNodes>
          <leafValues>
            -6.8153750896453857e-01 4.0934797376394272e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 -1.1400826042518020e-03</internalNodes>
          <leafValues>
            2.5840535759925842e-01 -1.0039172321557999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 4.3971906416118145e-03</internalNodes>
          <leafValues>
            -1.0318565368652344e-01 2.3851969838142395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -3.1718607060611248e-03</internalNodes>
          <leafValues>
            2.4558773636817932e-01 -1.0703189671039581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 3.0787259340286255e-01</internalNodes>
          <leafValues>
            -6.3818693161010742e-02 3.9939010143280029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -1.0604664683341980e-02</internalNodes>
          <leafValues>
            2.4627457559108734e-01 -1.0999120771884918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -3.7512369453907013e-03</internalNodes>
          <leafValues>
            -4.7755029797554016e-01 5.2909858524799347e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -2.3377547040581703e-03</internalNodes>
          <leafValues>
            1.0513633489608765e-01 -2.2169834375381470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 5.4631941020488739e-03</internalNodes>
          <leafValues>
            4.5491687953472137e-02 -5.2723318338394165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 2.7564647607505322e-03</internalNodes>
          <leafValues>
            -9.7358539700508118e-02 2.5464135408401489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -5.8167367242276669e-03</internalNodes>
          <leafValues>
            -5.5289334058761597e-01 4.3771494179964066e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -1.1157656461000443e-01</internalNodes>
          <leafValues>
            -6.7046999931335449e-01 3.1810276210308075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 9.1096415417268872e-04</internalNodes>
          <leafValues>
            -1.4438180625438690e-01 1.9919739663600922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -1.8982823938131332e-02</internalNodes>
          <leafValues>
            -4.6574792265892029e-01 6.1984196305274963e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -3.5054150968790054e-02</internalNodes>
          <leafValues>
            -4.2254889011383057e-01 5.5503848940134048e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 4.3034330010414124e-03</internalNodes>
          <leafValues>
            -2.1969103813171387e-01 1.1744607985019684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -5.7403072714805603e-03</internalNodes>
          <leafValues>
            -7.1107870340347290e-01 3.3710967749357224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -6.6502820700407028e-03</internalNodes>
          <leafValues>
            -5.8666503429412842e-01 3.1979944556951523e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -3.4251604229211807e-03</internalNodes>
          <leafValues>
            2.9463315010070801e-01 -9.2207483947277069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -6.2819784507155418e-03</internalNodes>
          <leafValues>
            2.3656029999256134e-01 -1.0664451867341995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 2.3258587345480919e-02</internalNodes>
          <leafValues>
            3.5384085029363632e-02 -6.6539239883422852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -2.2594531998038292e-02</internalNodes>
          <leafValues>
            -4.6895536780357361e-01 4.4116079807281494e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -8.9071355760097504e-03</internalNodes>
          <leafValues>
            3.3821025490760803e-01 -7.7752247452735901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 8.9196272194385529e-02</internalNodes>
          <leafValues>
            4.1801534593105316e-02 -6.2190920114517212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 3.9138361811637878e-02</internalNodes>
          <leafValues>
            3.9100814610719681e-02 -5.2156227827072144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -9.2452932149171829e-03</internalNodes>
          <leafValues>
            3.0738773941993713e-01 -7.7955022454261780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -1.2323850765824318e-02</internalNodes>
          <leafValues>
            -6.7472022771835327e-01 4.3273020535707474e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>149</maxWeakCount>
      <stageThreshold>-2.0224192142486572e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 193 1.7283160239458084e-02</internalNodes>
          <leafValues>
            -4.0855064988136292e-01 4.1956663131713867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 6.1768222600221634e-02</internalNodes>
          <leafValues>
            -3.2559862732887268e-01 4.4557890295982361e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -4.1975951171480119e-04</internalNodes>
          <leafValues>
            2.1265751123428345e-01 -6.4532923698425293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -2.4924829602241516e-02</internalNodes>
          <leafValues>
            3.7092417478561401e-01 -3.3902856707572937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 8.3899758756160736e-03</internalNodes>
          <leafValues>
            -2.6330184936523438e-01 3.5980477929115295e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -2.4051085114479065e-02</internalNodes>
          <leafValues>
            1.6336333751678467e-01 -4.2011666297912598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -7.9355183988809586e-03</internalNodes>
          <leafValues>
            2.0105859637260437e-01 -3.5827702283859253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 5.0225118175148964e-03</internalNodes>
          <leafValues>
            -3.9509037137031555e-01 1.4162933826446533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 7.4304945766925812e-02</internalNodes>
          <leafValues>
            -1.1477090418338776e-01 4.1479262709617615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 9.1857332736253738e-03</internalNodes>
          <leafValues>
            -1.4611895382404327e-01 3.4982156753540039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -5.7723447680473328e-02</internalNodes>
          <leafValues>
            5.3111255168914795e-01 -9.2977307736873627e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -2.6221776381134987e-02</internalNodes>
          <leafValues>
            2.5919759273529053e-01 -1.5152266621589661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 1.0447824373841286e-02</internalNodes>
          <leafValues>
            -1.1794202029705048e-01 3.2828146219253540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 -2.8477665036916733e-02</internalNodes>
          <leafValues>
            -5.1963770389556885e-01 6.8369954824447632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 3.9220917969942093e-03</internalNodes>
          <leafValues>
            -1.1347554624080658e-01 3.2260304689407349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -6.1442763544619083e-03</internalNodes>
          <leafValues>
            -6.7751586437225342e-01 5.6642357259988785e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 4.1117765940725803e-03</internalNodes>
          <leafValues>
            -1.0873024910688400e-01 3.5222455859184265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -4.5745540410280228e-03</internalNodes>
          <leafValues>
            3.8046818971633911e-01 -7.9642064869403839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 3.6410861648619175e-03</internalNodes>
          <leafValues>
            6.5148204565048218e-02 -5.6340855360031128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -3.1305488198995590e-02</internalNodes>
          <leafValues>
            3.2111200690269470e-01 -1.0407728701829910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 2.2993419319391251e-02</internalNodes>
          <leafValues>
            -9.6841506659984589e-02 3.5804891586303711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -5.0673149526119232e-03</internalNodes>
          <leafValues>
            -6.0284876823425293e-01 5.5288657546043396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -7.5546160340309143e-02</internalNodes>
          <leafValues>
            -4.9558219313621521e-01 5.5914811789989471e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -7.1969954296946526e-03</internalNodes>
          <leafValues>
            -6.9930672645568848e-01 3.9415515959262848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -3.0878172256052494e-03</internalNodes>
          <leafValues>
            8.1453166902065277e-02 -3.4617990255355835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 2.5883147493004799e-02</internalNodes>
          <leafValues>
            -1.0943526774644852e-01 3.0748480558395386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -4.4047929346561432e-02</internalNodes>
          <leafValues>
            3.4244734048843384e-01 -9.7595781087875366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -8.2190092653036118e-03</internalNodes>
          <leafValues>
            9.5036961138248444e-02 -3.5872659087181091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -4.2172465473413467e-03</internalNodes>
          <leafValues>
            -5.3898805379867554e-01 5.1257595419883728e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -1.7232781276106834e-02</internalNodes>
          <leafValues>
            4.6945968270301819e-01 -7.3434151709079742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 -7.9649761319160461e-03</internalNodes>
          <leafValues>
            1.9312711060047150e-01 -1.5276548266410828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 -1.1028874665498734e-02</internalNodes>
          <leafValues>
            -4.3832203745841980e-01 6.2902338802814484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -2.3374794051051140e-02</internalNodes>
          <leafValues>
            -4.5025795698165894e-01 7.6292894780635834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 3.6573700606822968e-02</internalNodes>
          <leafValues>
            5.0174981355667114e-02 -5.1048392057418823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 2.0959261804819107e-02</internalNodes>
          <leafValues>
            8.1101171672344208e-02 -4.0265747904777527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -3.5962671972811222e-03</internalNodes>
          <leafValues>
            -4.6795713901519775e-01 5.3156919777393341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 1.3612250331789255e-03</internalNodes>
          <leafValues>
            -1.7448328435420990e-01 1.6847690939903259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 4.0945103392004967e-03</internalNodes>
          <leafValues>
            -1.0573487728834152e-01 3.0757024884223938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 6.5647453069686890e-02</internalNodes>
          <leafValues>
            -7.7614136040210724e-02 3.4423023462295532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 8.5744066163897514e-03</internalNodes>
          <leafValues>
            6.2238972634077072e-02 -5.3421109914779663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 3.3648097887635231e-03</internalNodes>
          <leafValues>
            -1.1623407900333405e-01 2.4859488010406494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 2.0923069678246975e-03</internalNodes>
          <leafValues>
            -1.8920156359672546e-01 1.4797037839889526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -3.7754531949758530e-02</internalNodes>
          <leafValues>
            4.8971456289291382e-01 -5.9839110821485519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 5.0281700678169727e-03</internalNodes>
          <leafValues>
            5.2238222211599350e-02 -5.5485707521438599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -6.8917842581868172e-03</internalNodes>
          <leafValues>
            -6.1176294088363647e-01 3.8580164313316345e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -9.5377732068300247e-03</internalNodes>
          <leafValues>
            1.1973460018634796e-01 -2.1931982040405273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 5.2788354456424713e-02</internalNodes>
          <leafValues>
            6.2394868582487106e-02 -4.4137135148048401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 1.4769669622182846e-02</internalNodes>
          <leafValues>
            -6.6200040280818939e-02 4.0990272164344788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 2.8378977440297604e-03</internalNodes>
          <leafValues>
            -7.9446643590927124e-02 2.9438474774360657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -4.7046495601534843e-03</internalNodes>
          <leafValues>
            -5.9293943643569946e-01 4.4620718806982040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 6.7195640876889229e-03</internalNodes>
          <leafValues>
            3.3307254314422607e-02 -6.5134537220001221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -4.5605814084410667e-03</internalNodes>
          <leafValues>
            -5.2252602577209473e-01 4.1541296988725662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -3.1231201719492674e-03</internalNodes>
          <leafValues>
            3.1347981095314026e-01 -8.2267552614212036e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -1.4079401269555092e-02</internalNodes>
          <leafValues>
            -5.2331721782684326e-01 4.9453802406787872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 3.1931322067975998e-02</internalNodes>
          <leafValues>
            3.8158096373081207e-02 -5.6393879652023315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 6.2055708840489388e-03</internalNodes>
          <leafValues>
            3.7058539688587189e-02 -5.5967324972152710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -3.1373244710266590e-03</internalNodes>
          <leafValues>
            2.5982981920242310e-01 -9.7514696419239044e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 3.4938829485327005e-03</internalNodes>
          <leafValues>
            -6.7207060754299164e-02 3.4442389011383057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 3.5162861458957195e-03</internalNodes>
          <leafValues>
            4.7651637345552444e-02 -5.2824795246124268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 8.6617637425661087e-03</internalNodes>
          <leafValues>
            2.5446994230151176e-02 -7.3364710807800293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 2.8802864253520966e-03</internalNodes>
          <leafValues>
            5.9140577912330627e-02 -3.4671413898468018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 5.4986931383609772e-02</internalNodes>
          <leafValues>
            -6.2238272279500961e-02 3.6345925927162170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -2.8293225914239883e-03</internalNodes>
          <leafValues>
            2.6842778921127319e-01 -8.5867717862129211e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -1.8866402097046375e-03</internalNodes>
          <leafValues>
            2.1648848056793213e-01 -1.0091532021760941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 -1.6451848205178976e-03</internalNodes>
          <leafValues>
            2.1118314564228058e-01 -1.0308869928121567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 1.4192129485309124e-02</internalNodes>
          <leafValues>
            4.9849100410938263e-02 -4.6503645181655884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -1.7194733023643494e-02</internalNodes>
          <leafValues>
            -4.6806308627128601e-01 6.3868954777717590e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -4.3445285409688950e-03</internalNodes>
          <leafValues>
            -5.6095898151397705e-01 3.6785691976547241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 1.3123525306582451e-02</internalNodes>
          <leafValues>
            5.4804220795631409e-02 -3.9105302095413208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 3.4521612524986267e-01</internalNodes>
          <leafValues>
            -6.4453929662704468e-02 4.0441358089447021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 1.1277414858341217e-02</internalNodes>
          <leafValues>
            -6.8557746708393097e-02 3.1011310219764709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 6.1187513172626495e-02</internalNodes>
          <leafValues>
            5.4672442376613617e-02 -4.3256828188896179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 8.1010600551962852e-03</internalNodes>
          <leafValues>
            -7.2900973260402679e-02 3.1998261809349060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 3.7576025351881981e-03</internalNodes>
          <leafValues>
            4.1075009852647781e-02 -5.4794007539749146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -9.0857688337564468e-03</internalNodes>
          <leafValues>
            3.2525590062141418e-01 -8.6710363626480103e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -9.4786677509546280e-03</internalNodes>
          <leafValues>
            -6.7478948831558228e-01 3.4626834094524384e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -5.7794898748397827e-03</internalNodes>
          <leafValues>
            -5.6479054689407349e-01 3.2694693654775620e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -1.6527934931218624e-03</internalNodes>
          <leafValues>
            2.8965377807617188e-01 -7.6106540858745575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 3.9487825706601143e-03</internalNodes>
          <leafValues>
            5.5080864578485489e-02 -3.9937484264373779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -5.9513393789529800e-03</internalNodes>
          <leafValues>
            -5.4885798692703247e-01 3.9386522024869919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -1.5442582964897156e-01</internalNodes>
          <leafValues>
            -6.5503501892089844e-01 2.7444826439023018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -3.0138622969388962e-03</internalNodes>
          <leafValues>
            1.3176326453685760e-01 -1.6322787106037140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -1.6520207282155752e-03</internalNodes>
          <leafValues>
            1.8988946080207825e-01 -1.3819651305675507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 6.5689631737768650e-03</internalNodes>
          <leafValues>
            -9.1576129198074341e-02 2.6420295238494873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -3.3095568418502808e-02</internalNodes>
          <leafValues>
            3.2206803560256958e-01 -6.9209218025207520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 5.9395219432190061e-04</internalNodes>
          <leafValues>
            -2.4153521656990051e-01 1.0233193635940552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 8.0860957503318787e-02</internalNodes>
          <leafValues>
            -4.2526870965957642e-02 5.7066988945007324e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 3.7123695015907288e-02</internalNodes>
          <leafValues>
            -1.1476360261440277e-01 1.9471316039562225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -2.3889948352007195e-05</internalNodes>
          <leafValues>
            1.1547407507896423e-01 -1.8617036938667297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -3.3567331731319427e-02</internalNodes>
          <leafValues>
            -6.1125606298446655e-01 3.5426724702119827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 1.3732468709349632e-02</internalNodes>
          <leafValues>
            -6.1387520283460617e-02 3.5407006740570068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 9.3753412365913391e-03</internalNodes>
          <leafValues>
            3.4696966409683228e-02 -6.5188896656036377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 1.7726758494973183e-02</internalNodes>
          <leafValues>
            3.2668329775333405e-02 -5.4742145538330078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -8.2847354933619499e-03</internalNodes>
          <leafValues>
            2.5559753179550171e-01 -8.3406761288642883e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 1.3688204810023308e-02</internalNodes>
          <leafValues>
            -1.2858319282531738e-01 1.5276992321014404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -7.1467697620391846e-02</internalNodes>
          <leafValues>
            3.6736387014389038e-01 -7.1663014590740204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 -1.7913939664140344e-03</internalNodes>
          <leafValues>
            2.1617238223552704e-01 -9.1483876109123230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -4.1336887516081333e-03</internalNodes>
          <leafValues>
            -4.0971451997756958e-01 5.0505258142948151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -1.4409541152417660e-02</internalNodes>
          <leafValues>
            4.0814262628555298e-01 -5.4635748267173767e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 3.8416930474340916e-03</internalNodes>
          <leafValues>
            3.7097204476594925e-02 -5.5221921205520630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 2.0176883786916733e-02</internalNodes>
          <leafValues>
            -5.6340023875236511e-02 4.3628102540969849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -1.0555772110819817e-02</internalNodes>
          <leafValues>
            -4.9032658338546753e-01 4.4311232864856720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -1.4333185739815235e-02</internalNodes>
          <leafValues>
            -5.2404141426086426e-01 3.4321084618568420e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 1.3115031179040670e-03</internalNodes>
          <leafValues>
            -1.0247901082038879e-01 1.9977019727230072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 5.9484582394361496e-02</internalNodes>
          <leafValues>
            5.2010968327522278e-02 -3.8361623883247375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 -1.8849046900868416e-02</internalNodes>
          <leafValues>
            -4.9383661150932312e-01 3.5086277872323990e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 1.6345087438821793e-02</internalNodes>
          <leafValues>
            -8.5813663899898529e-02 2.4221809208393097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 2.1292096935212612e-03</internalNodes>
          <leafValues>
            -1.9716402888298035e-01 9.9833324551582336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -8.7154917418956757e-03</internalNodes>
          <leafValues>
            -6.3085263967514038e-01 2.9779696837067604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 8.1407755613327026e-02</internalNodes>
          <leafValues>
            5.0112232565879822e-02 -3.7688061594963074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -3.2083086669445038e-02</internalNodes>
          <leafValues>
            3.5159462690353394e-01 -6.3627883791923523e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -2.8760218992829323e-03</internalNodes>
          <leafValues>
            2.0397916436195374e-01 -1.0839064419269562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 1.4434609562158585e-02</internalNodes>
          <leafValues>
            6.4758896827697754e-02 -3.0067160725593567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 5.4177972488105297e-03</internalNodes>
          <leafValues>
            2.8147779405117035e-02 -5.6938344240188599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 5.2983695641160011e-03</internalNodes>
          <leafValues>
            -5.9908442199230194e-02 3.1206387281417847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -7.8070200979709625e-03</internalNodes>
          <leafValues>
            2.4875313043594360e-01 -7.5564041733741760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 2.2898177802562714e-01</internalNodes>
          <leafValues>
            -3.9114098995923996e-02 4.6115270256996155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 2.8165339026600122e-03</internalNodes>
          <leafValues>
            7.9368986189365387e-02 -3.4517201781272888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -6.0572316870093346e-03</internalNodes>
          <leafValues>
            -6.1247527599334717e-01 3.0046433210372925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 3.3616698347032070e-03</internalNodes>
          <leafValues>
            -8.8269025087356567e-02 2.7622881531715393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -3.2934318296611309e-03</internalNodes>
          <leafValues>
            2.0892189443111420e-01 -9.9991716444492340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -6.6688984632492065e-02</internalNodes>
          <leafValues>
            -4.6451732516288757e-01 4.0363233536481857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 6.6364547237753868e-03</internalNodes>
          <leafValues>
            2.7885474264621735e-02 -5.7184278964996338e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 3.9926250465214252e-03</internalNodes>
          <leafValues>
            -6.3839420676231384e-02 2.7456948161125183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 -7.1874018758535385e-03</internalNodes>
          <leafValues>
            -4.6231651306152344e-01 3.9378955960273743e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 6.1713121831417084e-03</internalNodes>
          <leafValues>
            -8.4713131189346313e-02 2.4036017060279846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -1.1722916737198830e-02</internalNodes>
          <leafValues>
            2.9381486773490906e-01 -5.9511784464120865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -5.3911898285150528e-03</internalNodes>
          <leafValues>
            -4.0433633327484131e-01 4.5172996819019318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -1.2746576219797134e-02</internalNodes>
          <leafValues>
            -4.2989286780357361e-01 3.7129066884517670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -1.9361455924808979e-03</internalNodes>
          <leafValues>
            1.0497093945741653e-01 -1.6397759318351746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -5.5402591824531555e-03</internalNodes>
          <leafValues>
            -4.0583059191703796e-01 3.8575928658246994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 1.7687212675809860e-03</internalNodes>
          <leafValues>
            -1.0511098057031631e-01 1.8533587455749512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -1.3764586765319109e-03</internalNodes>
          <leafValues>
            1.2533731758594513e-01 -1.3641509413719177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -2.1702283993363380e-03</internalNodes>
          <leafValues>
            -3.6803930997848511e-01 5.3030725568532944e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -4.9471990205347538e-03</internalNodes>
          <leafValues>
            -5.7623040676116943e-01 2.5370974093675613e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 9.4685982912778854e-03</internalNodes>
          <leafValues>
            -5.6279610842466354e-02 3.0680820345878601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 5.8281682431697845e-03</internalNodes>
          <leafValues>
            3.7089917808771133e-02 -4.5261126756668091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 1.2152119539678097e-02</internalNodes>
          <leafValues>
            -1.6791370511054993e-01 1.2431570142507553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -5.1468592137098312e-03</internalNodes>
          <leafValues>
            2.6532164216041565e-01 -6.1295945197343826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -8.2112681120634079e-03</internalNodes>
          <leafValues>
            -4.0572232007980347e-01 4.8614967614412308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 1.6303996089845896e-03</internalNodes>
          <leafValues>
            -8.3808489143848419e-02 2.2364865243434906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -4.8097176477313042e-03</internalNodes>
          <leafValues>
            2.0635329186916351e-01 -1.0733930021524429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -5.0452644936740398e-03</internalNodes>
          <leafValues>
            -5.0349032878875732e-01 3.4069653600454330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -1.2855485081672668e-01</internalNodes>
          <leafValues>
            -6.7306929826736450e-01 2.3014008998870850e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -3.2992117106914520e-02</internalNodes>
          <leafValues>
            -2.8840038180351257e-01 5.5455517023801804e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 9.2031415551900864e-03</internalNodes>
          <leafValues>
            4.7578454017639160e-02 -4.4597682356834412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 1.5849050134420395e-02</internalNodes>
          <leafValues>
            5.3634457290172577e-02 -3.6024647951126099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 1.0397912003099918e-02</internalNodes>
          <leafValues>
            -9.1602042317390442e-02 1.9263459742069244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 -1.0205216705799103e-02</internalNodes>
          <leafValues>
            2.5079843401908875e-01 -7.8414306044578552e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>204</maxWeakCount>
      <stageThreshold>-1.8457971811294556e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 24 1.1593152582645416e-01</internalNodes>
          <leafValues>
            -2.0222921669483185e-01 5.7096219062805176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 1.9185747951269150e-02</internalNodes>
          <leafValues>
            -3.9188224077224731e-01 3.5121375322341919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 7.5864102691411972e-03</internalNodes>
          <leafValues>
            -4.2362666130065918e-01 2.2090271115303040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 1.0816670954227448e-02</internalNodes>
          <leafValues>
            -4.3271467089653015e-01 1.8340060114860535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 5.9097409248352051e-03</internalNodes>
          <leafValues>
            -2.3964726924896240e-01 3.1805792450904846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 1.0536995530128479e-01</internalNodes>
          <leafValues>
            -1.6444782912731171e-01 4.0044438838958740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -1.7439376562833786e-02</internalNodes>
          <leafValues>
            1.4831408858299255e-01 -3.1787180900573730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 3.1782584264874458e-03</internalNodes>
          <leafValues>
            -2.0906072854995728e-01 2.0936921238899231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -6.7030206322669983e-02</internalNodes>
          <leafValues>
            5.3542464971542358e-01 -6.5448775887489319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 6.7111644893884659e-03</internalNodes>
          <leafValues>
            -1.0168562829494476e-01 3.2797476649284363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 3.7969965487718582e-03</internalNodes>
          <leafValues>
            6.5244801342487335e-02 -5.0548648834228516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 4.7277570702135563e-03</internalNodes>
          <leafValues>
            -1.3871121406555176e-01 2.0651979744434357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 2.4812650680541992e-01</internalNodes>
          <leafValues>
            -6.3953794538974762e-02 4.6241277456283569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 6.6243922337889671e-03</internalNodes>
          <leafValues>
            -7.3555096983909607e-02 3.4554946422576904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -4.1511924937367439e-03</internalNodes>
          <leafValues>
            -4.2204117774963379e-01 6.5174363553524017e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 9.6650980412960052e-03</internalNodes>
          <leafValues>
            -8.9502319693565369e-02 3.3603373169898987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 5.9607475996017456e-02</internalNodes>
          <leafValues>
            7.4590891599655151e-02 -4.1432914137840271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 1.8427358008921146e-04</internalNodes>
          <leafValues>
            -2.0486620068550110e-01 1.3329832255840302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -2.9916814528405666e-03</internalNodes>
          <leafValues>
            -4.9761256575584412e-01 5.4570682346820831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 4.0943454951047897e-02</internalNodes>
          <leafValues>
            6.0149330645799637e-02 -4.0120577812194824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 3.6003276705741882e-02</internalNodes>
          <leafValues>
            6.0581877827644348e-02 -5.5802232027053833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 3.8816707674413919e-03</internalNodes>
          <leafValues>
            -1.9800423085689545e-01 1.2241248786449432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -5.2310759201645851e-03</internalNodes>
          <leafValues>
            -5.4593122005462646e-01 4.3474480509757996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 3.2536149956285954e-03</internalNodes>
          <leafValues>
            4.3866578489542007e-02 -5.2545386552810669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 7.3526296764612198e-03</internalNodes>
          <leafValues>
            -6.6526308655738831e-02 4.1847530007362366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -4.5122341252863407e-03</internalNodes>
          <leafValues>
            -6.2490487098693848e-01 4.2480353266000748e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -3.1947339884936810e-03</internalNodes>
          <leafValues>
            -5.9400498867034912e-01 3.4720838069915771e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 1.4256890863180161e-02</internalNodes>
          <leafValues>
            -7.6166741549968719e-02 3.3773389458656311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -3.4838798455893993e-03</internalNodes>
          <leafValues>
            2.4916490912437439e-01 -9.6340224146842957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -3.0028738081455231e-02</internalNodes>
          <leafValues>
            -5.2167224884033203e-01 4.9411475658416748e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 3.2030992209911346e-02</internalNodes>
          <leafValues>
            8.9039891958236694e-02 -2.6614052057266235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 -1.7147319391369820e-02</internalNodes>
          <leafValues>
            4.0334281325340271e-01 -6.2118258327245712e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -1.0935030877590179e-02</internalNodes>
          <leafValues>
            -5.5014193058013916e-01 4.9168959259986877e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -5.2218567579984665e-03</internalNodes>
          <leafValues>
            -5.2142709493637085e-01 3.9361599832773209e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 9.9633270874619484e-03</internalNodes>
          <leafValues>
            4.5768417418003082e-02 -4.3275606632232666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -3.3973422832787037e-03</internalNodes>
          <leafValues>
            2.0239821076393127e-01 -9.5586895942687988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 7.0512155070900917e-03</internalNodes>
          <leafValues>
            5.3730659186840057e-02 -4.2827600240707397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 1.8835584633052349e-03</internalNodes>
          <leafValues>
            -8.7786488234996796e-02 2.3022148013114929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 3.3628218807280064e-03</internalNodes>
          <leafValues>
            4.9630083143711090e-02 -4.2543119192123413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 4.3677791953086853e-02</internalNodes>
          <leafValues>
            -5.2413996309041977e-02 3.7072050571441650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -3.3842779695987701e-02</internalNodes>
          <leafValues>
            4.1137102246284485e-01 -4.9166005104780197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 -3.3684015274047852e-02</internalNodes>
          <leafValues>
            1.8807443976402283e-01 -1.1138778179883957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -8.7783867493271828e-03</internalNodes>
          <leafValues>
            1.1508873105049133e-01 -2.0436577498912811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -8.8830189779400826e-03</internalNodes>
          <leafValues>
            2.0430675148963928e-01 -9.7810223698616028e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -1.4747783541679382e-02</internalNodes>
          <leafValues>
            3.9991208910942078e-01 -5.1824562251567841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 3.5272671375423670e-03</internalNodes>
          <leafValues>
            4.2320229113101959e-02 -5.2202528715133667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 1.6861785203218460e-02</internalNodes>
          <leafValues>
            5.9224616736173630e-02 -3.0936941504478455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 6.7624717950820923e-02</internalNodes>
          <leafValues>
            4.3221287429332733e-02 -4.6987622976303101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 7.6026986353099346e-03</internalNodes>
          <leafValues>
            4.4248118996620178e-02 -4.4256696105003357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 3.0828088056296110e-03</internalNodes>
          <leafValues>
            3.2908711582422256e-02 -5.6180071830749512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -3.0724149197340012e-02</internalNodes>
          <leafValues>
            -3.7820056080818176e-01 5.0340022891759872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 2.9253298416733742e-03</internalNodes>
          <leafValues>
            -1.0214787721633911e-01 1.8529880046844482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 4.1841189377009869e-03</internalNodes>
          <leafValues>
            4.3770365417003632e-02 -4.2386323213577271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 2.6044435799121857e-03</internalNodes>
          <leafValues>
            -6.4494311809539795e-02 2.9741367697715759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -1.8629562109708786e-03</internalNodes>
          <leafValues>
            2.1031461656093597e-01 -1.0894597321748734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 3.6926202010363340e-03</internalNodes>
          <leafValues>
            4.6291772276163101e-02 -4.3886145949363708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 2.9792718589305878e-02</internalNodes>
          <leafValues>
            3.9399180561304092e-02 -5.3822034597396851e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -1.5341104939579964e-02</internalNodes>
          <leafValues>
            2.6496711373329163e-01 -7.5960524380207062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 4.5512407086789608e-03</internalNodes>
          <leafValues>
            4.2994305491447449e-02 -4.4326019287109375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 4.8043020069599152e-02</internalNodes>
          <leafValues>
            -6.9792531430721283e-02 2.8327438235282898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 8.5345618426799774e-03</internalNodes>
          <leafValues>
            3.5743083804845810e-02 -5.1716440916061401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 1.6620490932837129e-03</internalNodes>
          <leafValues>
            -1.4027388393878937e-01 1.2565594911575317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 6.6984561271965504e-03</internalNodes>
          <leafValues>
            -5.6733820587396622e-02 3.0511245131492615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -2.8785562608391047e-03</internalNodes>
          <leafValues>
            2.6536628603935242e-01 -8.1896133720874786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 3.2792434096336365e-02</internalNodes>
          <leafValues>
            -4.9292273819446564e-02 3.6159276962280273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -4.7286551445722580e-02</internalNodes>
          <leafValues>
            -4.2343872785568237e-01 4.4467817991971970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 4.8984400928020477e-03</internalNodes>
          <leafValues>
            3.4981913864612579e-02 -5.4238379001617432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -1.9667753949761391e-02</internalNodes>
          <leafValues>
            2.3941393196582794e-01 -8.0379635095596313e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -6.0274307616055012e-03</internalNodes>
          <leafValues>
            -5.4239606857299805e-01 3.1437635421752930e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 3.9255050942301750e-03</internalNodes>
          <leafValues>
            -9.3731790781021118e-02 1.9855828583240509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 3.1808936595916748e-01</internalNodes>
          <leafValues>
            -3.4806601703166962e-02 4.8404267430305481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 1.7920154333114624e-01</internalNodes>
          <leafValues>
            3.4008838236331940e-02 -5.7254385948181152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 1.0508328676223755e-01</internalNodes>
          <leafValues>
            1.9805029034614563e-02 -7.0203220844268799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -5.7167951017618179e-03</internalNodes>
          <leafValues>
            2.1275466680526733e-01 -9.9238768219947815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 -1.3537532649934292e-02</internalNodes>
          <leafValues>
            -3.8471749424934387e-01 4.4406700879335403e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 6.2766927294433117e-04</internalNodes>
          <leafValues>
            -2.0245313644409180e-01 8.5264086723327637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -2.0497562363743782e-03</internalNodes>
          <leafValues>
            2.2785255312919617e-01 -8.3964221179485321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 7.3029142804443836e-03</internalNodes>
          <leafValues>
            5.0869274884462357e-02 -3.5123723745346069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 7.5120748952031136e-03</internalNodes>
          <leafValues>
            3.0168063938617706e-02 -5.1028084754943848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 3.3729781862348318e-03</internalNodes>
          <leafValues>
            4.2791534215211868e-02 -3.7517467141151428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 2.1646837703883648e-03</internalNodes>
          <leafValues>
            -9.4102509319782257e-02 1.8549345433712006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 2.0680146291851997e-02</internalNodes>
          <leafValues>
            -1.7083550989627838e-01 1.0075985640287399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 -5.7376595214009285e-03</internalNodes>
          <leafValues>
            -5.2494120597839355e-01 2.9254054650664330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -2.6088277809321880e-03</internalNodes>
          <leafValues>
            1.8532271683216095e-01 -9.0709976851940155e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 7.5229024514555931e-03</internalNodes>
          <leafValues>
            2.9775118455290794e-02 -6.8785023689270020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -8.2853958010673523e-03</internalNodes>
          <leafValues>
            2.3083442449569702e-01 -7.8712955117225647e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 1.5969222411513329e-02</internalNodes>
          <leafValues>
            -5.7514805346727371e-02 3.3609485626220703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 -1.8316313624382019e-02</internalNodes>
          <leafValues>
            3.7019526958465576e-01 -4.5174378901720047e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -1.1903095990419388e-02</internalNodes>
          <leafValues>
            2.9980209469795227e-01 -5.6067708879709244e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -6.2929103150963783e-03</internalNodes>
          <leafValues>
            -5.4068249464035034e-01 3.1909085810184479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -4.9927271902561188e-02</internalNodes>
          <leafValues>
            -4.2071336507797241e-01 3.1603079289197922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 1.1822252534329891e-02</internalNodes>
          <leafValues>
            4.0693245828151703e-02 -3.5220673680305481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 1.0753288865089417e-02</internalNodes>
          <leafValues>
            -4.5760598033666611e-02 3.7644350528717041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 5.5422079749405384e-03</internalNodes>
          <leafValues>
            2.8652573004364967e-02 -6.0849452018737793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 1.1781044304370880e-02</internalNodes>
          <leafValues>
            -9.4529271125793457e-02 1.6547781229019165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 1.1455086059868336e-03</internalNodes>
          <leafValues>
            -1.6630274057388306e-01 9.4250947237014771e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 -3.6968532949686050e-03</internalNodes>
          <leafValues>
            -3.8820916414260864e-01 3.9082434028387070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -4.2653389391489327e-04</internalNodes>
          <leafValues>
            1.2047223001718521e-01 -1.2963339686393738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 5.4850829765200615e-03</internalNodes>
          <leafValues>
            3.0583180487155914e-02 -4.9021267890930176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 4.7612385824322701e-03</internalNodes>
          <leafValues>
            3.1378876417875290e-02 -4.3253159523010254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -3.7602575030177832e-03</internalNodes>
          <leafValues>
            2.0469786226749420e-01 -7.4984684586524963e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 2.5588672142475843e-03</internalNodes>
          <leafValues>
            -9.2791542410850525e-02 2.2977040708065033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -5.9631275944411755e-03</internalNodes>
          <leafValues>
            -4.9562093615531921e-01 3.1253397464752197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 -2.9956702142953873e-02</internalNodes>
          <leafValues>
            5.8121216297149658e-01 -2.9558485373854637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 3.6783419549465179e-02</internalNodes>
          <leafValues>
            -7.6037392020225525e-02 1.8494996428489685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 -5.1457107067108154e-02</internalNodes>
          <leafValues>
            2.3065690696239471e-01 -7.7689826488494873e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 2.8525501489639282e-02</internalNodes>
          <leafValues>
            -7.1197457611560822e-02 2.1477386355400085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 2.0404164679348469e-03</internalNodes>
          <leafValues>
            -1.5455362200737000e-01 1.0588982701301575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 1.9160015508532524e-03</internalNodes>
          <leafValues>
            -6.2231186777353287e-02 2.3990863561630249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 8.4246583282947540e-03</internalNodes>
          <leafValues>
            3.7119872868061066e-02 -3.8416486978530884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 -1.1050870642066002e-02</internalNodes>
          <leafValues>
            -5.1670098304748535e-01 2.7726851403713226e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 -2.7713015675544739e-02</internalNodes>
          <leafValues>
            -3.4375852346420288e-01 4.2645331472158432e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 5.4971920326352119e-03</internalNodes>
          <leafValues>
            -2.6165711879730225e-01 5.9465587139129639e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 1.0235671885311604e-02</internalNodes>
          <leafValues>
            -5.9601441025733948e-02 2.5130680203437805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 5.9375930577516556e-02</internalNodes>
          <leafValues>
            3.1843308359384537e-02 -4.9072694778442383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 4.6321060508489609e-03</internalNodes>
          <leafValues>
            -1.1929780989885330e-01 1.3741803169250488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 -2.3068318143486977e-02</internalNodes>
          <leafValues>
            -4.4689130783081055e-01 3.4867029637098312e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 4.4092303141951561e-03</internalNodes>
          <leafValues>
            3.2499536871910095e-02 -4.1786590218544006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 1.5914633870124817e-01</internalNodes>
          <leafValues>
            -4.8169098794460297e-02 4.1079604625701904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 8.6583785712718964e-02</internalNodes>
          <leafValues>
            3.2492749392986298e-02 -5.3225696086883545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -9.7166709601879120e-03</internalNodes>
          <leafValues>
            3.7978598475456238e-01 -4.3150313198566437e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 -1.9648484885692596e-03</internalNodes>
          <leafValues>
            1.9620198011398315e-01 -8.7468728423118591e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 -6.3993558287620544e-03</internalNodes>
          <leafValues>
            1.1636640876531601e-01 -1.3750356435775757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 -2.3502685129642487e-02</internalNodes>
          <leafValues>
            1.9451270997524261e-01 -8.6977444589138031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -1.3689901679754257e-02</internalNodes>
          <leafValues>
            -3.0060291290283203e-01 5.7817678898572922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 5.7792235165834427e-03</internalNodes>
          <leafValues>
            2.5113835930824280e-02 -6.0465282201766968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -1.3740283437073231e-02</internalNodes>
          <leafValues>
            -5.4179221391677856e-01 2.6445917785167694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 7.5675189495086670e-02</internalNodes>
          <leafValues>
            2.4880461394786835e-02 -5.7602441310882568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -6.7753642797470093e-03</internalNodes>
          <leafValues>
            2.0071032643318176e-01 -7.3517754673957825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 5.1438380032777786e-03</internalNodes>
          <leafValues>
            -1.1915814876556396e-01 1.4027552306652069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 9.3236956745386124e-03</internalNodes>
          <leafValues>
            3.9681505411863327e-02 -3.4716433286666870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 -3.6848555319011211e-03</internalNodes>
          <leafValues>
            1.9925667345523834e-01 -7.5218379497528076e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 2.5352495722472668e-03</internalNodes>
          <leafValues>
            -5.1755022257566452e-02 2.7171924710273743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 -2.4459294974803925e-02</internalNodes>
          <leafValues>
            -4.7708547115325928e-01 3.8843899965286255e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 2.0581325516104698e-03</internalNodes>
          <leafValues>
            4.0825888514518738e-02 -3.5258927941322327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 -1.4175485819578171e-02</internalNodes>
          <leafValues>
            -6.0994201898574829e-01 2.1367479115724564e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -3.2909787259995937e-03</internalNodes>
          <leafValues>
            -3.8429212570190430e-01 3.2066076993942261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 -1.7406388651579618e-03</internalNodes>
          <leafValues>
            1.8961153924465179e-01 -7.1379929780960083e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 -2.4720418732613325e-03</internalNodes>
          <leafValues>
            9.0906612575054169e-02 -1.6273210942745209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -1.5290370211005211e-03</internalNodes>
          <leafValues>
            -2.8103765845298767e-01 4.9848005175590515e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 2.6035388000309467e-03</internalNodes>
          <leafValues>
            -7.2499409317970276e-02 2.0541973412036896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 1.9537759944796562e-03</internalNodes>
          <leafValues>
            -5.8408338576555252e-02 2.8061324357986450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -3.2067147549241781e-03</internalNodes>
          <leafValues>
            -3.1186738610267639e-01 4.4907443225383759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -2.9602561146020889e-02</internalNodes>
          <leafValues>
            2.5208014249801636e-01 -6.6372238099575043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 2.1078754216432571e-03</internalNodes>
          <leafValues>
            -1.2171891331672668e-01 1.5945976972579956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -4.6405345201492310e-02</internalNodes>
          <leafValues>
            2.4891558289527893e-01 -6.1585217714309692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 7.8654438257217407e-03</internalNodes>
          <leafValues>
            -8.0502666532993317e-02 2.1245405077934265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 6.6856490448117256e-03</internalNodes>
          <leafValues>
            3.5458002239465714e-02 -3.8214579224586487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -1.2833538651466370e-01</internalNodes>
          <leafValues>
            -4.9598583579063416e-01 2.5821873918175697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -8.4989750757813454e-03</internalNodes>
          <leafValues>
            2.3060292005538940e-01 -6.2972113490104675e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -2.3736096918582916e-03</internalNodes>
          <leafValues>
            1.9462884962558746e-01 -7.9615525901317596e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 4.2208917438983917e-03</internalNodes>
          <leafValues>
            -1.3732314109802246e-01 1.1412830650806427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 8.5560623556375504e-03</internalNodes>
          <leafValues>
            3.0431048944592476e-02 -5.0345110893249512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 4.2455837130546570e-02</internalNodes>
          <leafValues>
            4.1649140417575836e-02 -3.2064458727836609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 3.8499023765325546e-02</internalNodes>
          <leafValues>
            3.3650107681751251e-02 -3.7778949737548828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -4.0902588516473770e-03</internalNodes>
          <leafValues>
            -4.7971877455711365e-01 2.5696245953440666e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 -1.7205361276865005e-02</internalNodes>
          <leafValues>
            1.8980254232883453e-01 -7.2158865630626678e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 1.4456300064921379e-02</internalNodes>
          <leafValues>
            -7.2863809764385223e-02 1.9703531265258789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 6.9544985890388489e-03</internalNodes>
          <leafValues>
            -4.3844211846590042e-02 3.0742582678794861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -8.1412969157099724e-03</internalNodes>
          <leafValues>
            -2.5461208820343018e-01 5.6414090096950531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -2.2023292258381844e-03</internalNodes>
          <leafValues>
            8.1727065145969391e-02 -1.7232133448123932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -3.9745390415191650e-02</internalNodes>
          <leafValues>
            -3.2980462908744812e-01 4.9150709062814713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 -2.2186101414263248e-03</internalNodes>
          <leafValues>
            1.2548153102397919e-01 -1.1480257660150528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -7.3959366418421268e-03</internalNodes>
          <leafValues>
            -4.1457635164260864e-01 3.1533960253000259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 -5.4148258641362190e-03</internalNodes>
          <leafValues>
            2.0322309434413910e-01 -6.4615122973918915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -2.1372761577367783e-02</internalNodes>
          <leafValues>
            -3.2550036907196045e-01 4.6945881098508835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 1.8808450549840927e-03</internalNodes>
          <leafValues>
            -8.6877547204494476e-02 1.7597770690917969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 -9.3827082309871912e-04</internalNodes>
          <leafValues>
            8.7680429220199585e-02 -1.6128587722778320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -9.6317976713180542e-03</internalNodes>
          <leafValues>
            -4.2094749212265015e-01 3.4350782632827759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -4.2348690330982208e-03</internalNodes>
          <leafValues>
            -3.4801959991455078e-01 3.5587839782238007e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 -3.5165199078619480e-03</internalNodes>
          <leafValues>
            1.7210175096988678e-01 -7.7150888741016388e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 -3.4591108560562134e-03</internalNodes>
          <leafValues>
            -4.5434570312500000e-01 2.8277549892663956e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 -9.3121044337749481e-03</internalNodes>
          <leafValues>
            3.5729297995567322e-01 -3.8128118962049484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 1.0676849633455276e-02</internalNodes>
          <leafValues>
            6.5915897488594055e-02 -2.0277947187423706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 1.2353610992431641e-01</internalNodes>
          <leafValues>
            -3.3976335078477859e-02 4.0617960691452026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 1.9562081433832645e-04</internalNodes>
          <leafValues>
            -1.0735908895730972e-01 1.2590119242668152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 2.1929081529378891e-02</internalNodes>
          <leafValues>
            -5.3622793406248093e-02 2.4941596388816833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -1.0913133621215820e-02</internalNodes>
          <leafValues>
            -5.0885134935379028e-01 2.7081185951828957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 1.4026585221290588e-01</internalNodes>
          <leafValues>
            2.4742050096392632e-02 -6.0719257593154907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 5.6855725124478340e-03</internalNodes>
          <leafValues>
            -4.5223977416753769e-02 3.1157192587852478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -1.5592353884130716e-03</internalNodes>
          <leafValues>
            -3.4196335077285767e-01 3.8333229720592499e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 1.8074628710746765e-01</internalNodes>
          <leafValues>
            2.1930977702140808e-02 -4.9501550197601318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -1.1095313355326653e-02</internalNodes>
          <leafValues>
            -4.9172890186309814e-01 2.6185572147369385e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -1.5071029774844646e-03</internalNodes>
          <leafValues>
            7.4494108557701111e-02 -1.6894140839576721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 4.9591777496971190e-05</internalNodes>
          <leafValues>
            7.7228099107742310e-02 -1.7925123870372772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 -4.4410168193280697e-03</internalNodes>
          <leafValues>
            2.6565179228782654e-01 -5.6325469166040421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -2.0884999632835388e-01</internalNodes>
          <leafValues>
            3.9215275645256042e-01 -4.6227220445871353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 -2.5400850921869278e-02</internalNodes>
          <leafValues>
            3.1587868928909302e-01 -4.2877525091171265e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 8.5945683531463146e-04</internalNodes>
          <leafValues>
            -1.1100329458713531e-01 1.2954205274581909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -2.6534316129982471e-03</internalNodes>
          <leafValues>
            -4.7879531979560852e-01 2.9404262080788612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 1.0425046086311340e-01</internalNodes>
          <leafValues>
            2.7446858584880829e-02 -4.6050783991813660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 4.1776793077588081e-03</internalNodes>
          <leafValues>
            4.4507738202810287e-02 -2.7924582362174988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 -1.4017003588378429e-02</internalNodes>
          <leafValues>
            2.9108345508575439e-01 -4.3301247060298920e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -4.7546820715069771e-03</internalNodes>
          <leafValues>
            -5.3179436922073364e-01 2.7713185176253319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 1.1931453831493855e-02</internalNodes>
          <leafValues>
            -3.5113431513309479e-02 3.9509874582290649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 -6.6339001059532166e-03</internalNodes>
          <leafValues>
            -4.9735498428344727e-01 2.8869584202766418e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -4.0607377886772156e-03</internalNodes>
          <leafValues>
            1.3289815187454224e-01 -9.2773795127868652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 -2.4142811074852943e-02</internalNodes>
          <leafValues>
            -4.7805783152580261e-01 2.7166476473212242e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 -4.6606538817286491e-03</internalNodes>
          <leafValues>
            1.7844006419181824e-01 -7.9150617122650146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 -1.5495991334319115e-02</internalNodes>
          <leafValues>
            -5.6139069795608521e-01 2.3233540356159210e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -6.0264430940151215e-03</internalNodes>
          <leafValues>
            1.9222661852836609e-01 -6.9267876446247101e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 -8.1306612119078636e-03</internalNodes>
          <leafValues>
            -2.7204290032386780e-01 5.8273945003747940e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 1.6026820987462997e-02</internalNodes>
          <leafValues>
            2.9248513281345367e-02 -4.2100951075553894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 8.3310576155781746e-03</internalNodes>
          <leafValues>
            -6.0442481189966202e-02 2.2262518107891083e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>266</maxWeakCount>
      <stageThreshold>-1.7386006116867065e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 532 9.8586194217205048e-02</internalNodes>
          <leafValues>
            -2.1463336050510406e-01 5.4331231117248535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 7.9279858618974686e-03</internalNodes>
          <leafValues>
            -3.8070490956306458e-01 2.8992614150047302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 1.2507667765021324e-02</internalNodes>
          <leafValues>
            -1.8493813276290894e-01 4.1804295778274536e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 -1.5050087124109268e-02</internalNodes>
          <leafValues>
            1.8066450953483582e-01 -3.7734544277191162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -4.8859827220439911e-03</internalNodes>
          <leafValues>
            1.0113070905208588e-01 -3.4544044733047485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -5.3787440992891788e-03</internalNodes>
          <leafValues>
            3.5995298624038696e-01 -9.8547883331775665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 8.5925832390785217e-03</internalNodes>
          <leafValues>
            -1.4769504964351654e-01 2.4520878493785858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 1.2706805951893330e-02</internalNodes>
          <leafValues>
            -2.3231160640716553e-01 1.7104852199554443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 7.0093102753162384e-02</internalNodes>
          <leafValues>
            4.3205812573432922e-02 -5.2369165420532227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -4.1621746495366096e-03</internalNodes>
          <leafValues>
            -3.5567361116409302e-01 8.4569521248340607e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 -1.9507825374603271e-02</internalNodes>
          <leafValues>
            -4.9925562739372253e-01 4.6806462109088898e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -3.6446517333388329e-03</internalNodes>
          <leafValues>
            -4.5703950524330139e-01 4.0715940296649933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 5.7380471378564835e-02</internalNodes>
          <leafValues>
            4.6971023082733154e-02 -4.8340386152267456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 3.1651398167014122e-03</internalNodes>
          <leafValues>
            -1.6098140180110931e-01 1.3838489353656769e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 3.6813057959079742e-02</internalNodes>
          <leafValues>
            5.3628552705049515e-02 -3.9921692013740540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 4.2152474634349346e-03</internalNodes>
          <leafValues>
            3.5252626985311508e-02 -5.7927399873733521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 3.3125095069408417e-03</internalNodes>
          <leafValues>
            4.1402716189622879e-02 -4.4687059521675110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 6.4816894009709358e-03</internalNodes>
          <leafValues>
            -8.0646596848964691e-02 2.6895233988761902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -6.5717487595975399e-03</internalNodes>
          <leafValues>
            2.7493917942047119e-01 -9.8396532237529755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 3.9710630662739277e-03</internalNodes>
          <leafValues>
            4.4998392462730408e-02 -4.8109015822410583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -5.0686146132647991e-03</internalNodes>
          <leafValues>
            -5.4951393604278564e-01 3.2433245331048965e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 5.9469345957040787e-02</internalNodes>
          <leafValues>
            -6.0904461890459061e-02 3.4919586777687073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 -9.3523427844047546e-02</internalNodes>
          <leafValues>
            2.2913658618927002e-01 -1.1546237766742706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -2.7414527721703053e-03</internalNodes>
          <leafValues>
            1.3216924667358398e-01 -1.6713127493858337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -7.1854521520435810e-03</internalNodes>
          <leafValues>
            3.1765320897102356e-01 -6.9863878190517426e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 2.7424492873251438e-03</internalNodes>
          <leafValues>
            -9.1788455843925476e-02 2.5499066710472107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -7.1303416043519974e-03</internalNodes>
          <leafValues>
            -3.2272240519523621e-01 6.6957138478755951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 -3.1338386237621307e-02</internalNodes>
          <leafValues>
            2.6637637615203857e-01 -7.4359260499477386e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 3.8079326041042805e-03</internalNodes>
          <leafValues>
            -1.7229335010051727e-01 1.1130513995885849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 2.8643293306231499e-02</internalNodes>
          <leafValues>
            -9.6180394291877747e-02 2.4781350791454315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -2.7293838560581207e-02</internalNodes>
          <leafValues>
            -3.6329540610313416e-01 5.0121571868658066e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -6.9459102815017104e-04</internalNodes>
          <leafValues>
            9.4556882977485657e-02 -2.4907593429088593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 -4.7672890126705170e-02</internalNodes>
          <leafValues>
            -4.5578891038894653e-01 4.1119236499071121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -4.6473080292344093e-03</internalNodes>
          <leafValues>
            -4.7538319230079651e-01 3.5851467400789261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -2.4847520980983973e-03</internalNodes>
          <leafValues>
            1.2621365487575531e-01 -1.5094454586505890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 -2.7051712386310101e-03</internalNodes>
          <leafValues>
            2.5251588225364685e-01 -8.0678537487983704e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -5.6909862905740738e-03</internalNodes>
          <leafValues>
            -4.0991738438606262e-01 4.6538073569536209e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 6.3279038295149803e-03</internalNodes>
          <leafValues>
            2.9653735458850861e-02 -5.4196095466613770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 6.8183273077011108e-02</internalNodes>
          <leafValues>
            3.5058774054050446e-02 -4.3038189411163330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -6.1737946234643459e-03</internalNodes>
          <leafValues>
            2.5144836306571960e-01 -7.0115841925144196e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -5.6385621428489685e-03</internalNodes>
          <leafValues>
            -5.4341465234756470e-01 3.2926231622695923e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 2.3129656910896301e-03</internalNodes>
          <leafValues>
            -8.2866728305816650e-02 2.1567855775356293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 1.1382363736629486e-02</internalNodes>
          <leafValues>
            -2.2767578065395355e-01 8.5616767406463623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -2.7116850018501282e-02</internalNodes>
          <leafValues>
            2.7545648813247681e-01 -6.9299452006816864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 2.8095133602619171e-03</internalNodes>
          <leafValues>
            5.3034693002700806e-02 -3.3474549651145935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 -6.4320731908082962e-03</internalNodes>
          <leafValues>
            2.9828345775604248e-01 -5.7457979768514633e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 7.2615072131156921e-03</internalNodes>
          <leafValues>
            -7.9999707639217377e-02 2.4522782862186432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -3.3230714034289122e-03</internalNodes>
          <leafValues>
            -4.6791228652000427e-01 3.4331273287534714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 -5.0411418080329895e-02</internalNodes>
          <leafValues>
            -4.5550635457038879e-01 3.1574644148349762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 -9.1609219089150429e-03</internalNodes>
          <leafValues>
            -3.9428180456161499e-01 3.8628008216619492e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 1.1081007309257984e-02</internalNodes>
          <leafValues>
            -6.1634540557861328e-02 2.5479975342750549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 4.1425190865993500e-03</internalNodes>
          <leafValues>
            2.8038620948791504e-02 -5.6369781494140625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 5.0678983330726624e-02</internalNodes>
          <leafValues>
            2.5816097855567932e-02 -5.0751829147338867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -5.2112294360995293e-03</internalNodes>
          <leafValues>
            2.3489947617053986e-01 -6.7369297146797180e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 5.5220555514097214e-03</internalNodes>
          <leafValues>
            2.9603183269500732e-02 -5.3115010261535645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 4.8549575731158257e-03</internalNodes>
          <leafValues>
            -5.4453715682029724e-02 3.2709020376205444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 5.2602225914597511e-03</internalNodes>
          <leafValues>
            3.2729562371969223e-02 -5.1841694116592407e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -5.5444212630391121e-03</internalNodes>
          <leafValues>
            -5.5176299810409546e-01 2.3070545867085457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 2.4637650698423386e-02</internalNodes>
          <leafValues>
            -6.2494076788425446e-02 2.2909139096736908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 3.7551157176494598e-02</internalNodes>
          <leafValues>
            3.0972419306635857e-02 -4.8068025708198547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -7.9361516982316971e-03</internalNodes>
          <leafValues>
            -4.2965000867843628e-01 3.0668010935187340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -3.0723283998668194e-03</internalNodes>
          <leafValues>
            -3.5628020763397217e-01 3.6681108176708221e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 3.0032571405172348e-02</internalNodes>
          <leafValues>
            -4.8479504883289337e-02 2.8186637163162231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 -8.1104360520839691e-02</internalNodes>
          <leafValues>
            -3.5610628128051758e-01 4.4298294931650162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -2.1504631731659174e-03</internalNodes>
          <leafValues>
            2.0348758995532990e-01 -9.7432561218738556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 1.4666799455881119e-02</internalNodes>
          <leafValues>
            -2.7006414532661438e-01 5.5944796651601791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 1.7807859927415848e-02</internalNodes>
          <leafValues>
            -1.4756520092487335e-01 1.5799884498119354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -2.2455057129263878e-02</internalNodes>
          <leafValues>
            -4.7243908047676086e-01 3.0567245557904243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -5.4231761023402214e-03</internalNodes>
          <leafValues>
            -3.4151077270507812e-01 3.9815094321966171e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 2.1223425865173340e-03</internalNodes>
          <leafValues>
            -6.4977660775184631e-02 2.1801489591598511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 6.5661743283271790e-03</internalNodes>
          <leafValues>
            -6.8145446479320526e-02 1.9953855872154236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -8.1394575536251068e-03</internalNodes>
          <leafValues>
            2.2303727269172668e-01 -7.5587272644042969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 -1.4555371366441250e-02</internalNodes>
          <leafValues>
            1.8646326661109924e-01 -7.6852537691593170e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -4.5851720497012138e-03</internalNodes>
          <leafValues>
            -4.4188654422760010e-01 3.6274414509534836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 -1.0031291749328375e-03</internalNodes>
          <leafValues>
            2.5712817907333374e-01 -6.6361874341964722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 -1.1262848973274231e-02</internalNodes>
          <leafValues>
            3.5396939516067505e-01 -4.3595209717750549e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 4.7060078941285610e-03</internalNodes>
          <leafValues>
            5.2807562053203583e-02 -2.9391032457351685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 7.1989484131336212e-03</internalNodes>
          <leafValues>
            3.3854935318231583e-02 -3.9688888192176819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 5.0781341269612312e-03</internalNodes>
          <leafValues>
            3.1826563179492950e-02 -4.4413515925407410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 4.9697462469339371e-02</internalNodes>
          <leafValues>
            3.3632665872573853e-02 -4.0156918764114380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 8.0481236800551414e-03</internalNodes>
          <leafValues>
            1.9136821851134300e-02 -6.7387765645980835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 9.2299468815326691e-03</internalNodes>
          <leafValues>
            2.5343613699078560e-02 -4.8065182566642761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 8.4739830344915390e-03</internalNodes>
          <leafValues>
            -5.9092070907354355e-02 2.4869996309280396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -5.5521633476018906e-03</internalNodes>
          <leafValues>
            1.9914315640926361e-01 -8.5226148366928101e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 -7.3506303131580353e-02</internalNodes>
          <leafValues>
            -4.1710755228996277e-01 3.3194150775671005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 2.8194040060043335e-03</internalNodes>
          <leafValues>
            -6.8818449974060059e-02 2.1069924533367157e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -1.4625331386923790e-02</internalNodes>
          <leafValues>
            3.5364463925361633e-01 -3.6719232797622681e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 3.8751654792577028e-03</internalNodes>
          <leafValues>
            2.6792323216795921e-02 -5.1829469203948975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 7.3177795857191086e-03</internalNodes>
          <leafValues>
            2.8898915275931358e-02 -4.0982621908187866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 3.8108322769403458e-03</internalNodes>
          <leafValues>
            2.7061041444540024e-02 -4.6246844530105591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 6.1118751764297485e-03</internalNodes>
          <leafValues>
            -6.6639617085456848e-02 1.9839447736740112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -4.0254699997603893e-03</internalNodes>
          <leafValues>
            2.0739845931529999e-01 -7.8021004796028137e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 6.4447550103068352e-03</internalNodes>
          <leafValues>
            3.3279549330472946e-02 -4.2613831162452698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 7.4810788035392761e-02</internalNodes>
          <leafValues>
            -5.0007291138172150e-02 2.5248330831527710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 8.6089074611663818e-03</internalNodes>
          <leafValues>
            4.1133712977170944e-02 -3.4903934597969055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 1.2279151706025004e-03</internalNodes>
          <leafValues>
            -1.1788583546876907e-01 1.1382368952035904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 1.4313088729977608e-02</internalNodes>
          <leafValues>
            5.1849212497472763e-02 -2.7169299125671387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -6.9468002766370773e-03</internalNodes>
          <leafValues>
            1.0885898023843765e-01 -1.2217599153518677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 -5.1336996257305145e-03</internalNodes>
          <leafValues>
            1.3244040310382843e-01 -9.4420470297336578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 3.8940463215112686e-02</internalNodes>
          <leafValues>
            3.2303389161825180e-02 -3.8717022538185120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 -1.9394876435399055e-02</internalNodes>
          <leafValues>
            -4.3560388684272766e-01 2.7257112786173820e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -4.5058066025376320e-03</internalNodes>
          <leafValues>
            2.3677138984203339e-01 -5.5506013333797455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 2.8658474329859018e-03</internalNodes>
          <leafValues>
            -1.0098625719547272e-01 1.7138922214508057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -1.1631544679403305e-02</internalNodes>
          <leafValues>
            -5.4346448183059692e-01 2.5779027491807938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 -4.2977193370461464e-03</internalNodes>
          <leafValues>
            -5.0028496980667114e-01 2.2612912580370903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 -2.7979847509413958e-03</internalNodes>
          <leafValues>
            1.7238959670066833e-01 -7.0894017815589905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 1.0714449454098940e-03</internalNodes>
          <leafValues>
            -1.4959400892257690e-01 8.2743965089321136e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -1.2185035645961761e-01</internalNodes>
          <leafValues>
            3.7820446491241455e-01 -3.7271969020366669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 8.9860364096239209e-04</internalNodes>
          <leafValues>
            -6.1456397175788879e-02 2.0550370216369629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -1.8450848292559385e-03</internalNodes>
          <leafValues>
            1.5682631731033325e-01 -8.2018688321113586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -3.6411662586033344e-03</internalNodes>
          <leafValues>
            -4.2040395736694336e-01 2.9461544007062912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 6.4533054828643799e-03</internalNodes>
          <leafValues>
            -3.9446789771318436e-02 3.2466292381286621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -4.3290957808494568e-02</internalNodes>
          <leafValues>
            -5.9250944852828979e-01 2.5644773617386818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 1.4977758750319481e-02</internalNodes>
          <leafValues>
            -4.2800936847925186e-02 3.0810680985450745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -3.4802181180566549e-03</internalNodes>
          <leafValues>
            -3.7078076601028442e-01 3.4203805029392242e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 3.4464765340089798e-03</internalNodes>
          <leafValues>
            5.4328735917806625e-02 -2.1189379692077637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 3.4252689220011234e-03</internalNodes>
          <leafValues>
            -1.1841873079538345e-01 9.8435588181018829e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -1.5196919441223145e-02</internalNodes>
          <leafValues>
            2.5345617532730103e-01 -4.7540668398141861e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -4.0634819306433201e-03</internalNodes>
          <leafValues>
            -4.4186902046203613e-01 2.9019715264439583e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 1.1031383648514748e-02</internalNodes>
          <leafValues>
            -6.0817431658506393e-02 2.3158927261829376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 7.7525667846202850e-02</internalNodes>
          <leafValues>
            2.4226330220699310e-02 -4.7766894102096558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 2.0886342972517014e-03</internalNodes>
          <leafValues>
            -1.5725517272949219e-01 7.4395164847373962e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -1.8964149057865143e-02</internalNodes>
          <leafValues>
            2.9691576957702637e-01 -4.5462228357791901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 -5.5117369629442692e-03</internalNodes>
          <leafValues>
            -3.4353774785995483e-01 4.0180224925279617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -7.8038191422820091e-03</internalNodes>
          <leafValues>
            1.7294564843177795e-01 -7.4253745377063751e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -4.5965467579662800e-03</internalNodes>
          <leafValues>
            2.2941039502620697e-01 -5.1914125680923462e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 3.1319432891905308e-03</internalNodes>
          <leafValues>
            -1.0314186662435532e-01 1.7579223215579987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 9.1913919895887375e-03</internalNodes>
          <leafValues>
            3.0170412734150887e-02 -3.9488947391510010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 2.0304966717958450e-02</internalNodes>
          <leafValues>
            1.8829204142093658e-02 -5.7183331251144409e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 1.9178688526153564e-02</internalNodes>
          <leafValues>
            3.5383164882659912e-02 -3.0611065030097961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 -8.8958442211151123e-03</internalNodes>
          <leafValues>
            3.9901301264762878e-01 -3.0143342912197113e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 5.4370425641536713e-03</internalNodes>
          <leafValues>
            3.6204196512699127e-02 -3.2508203387260437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 3.0200436711311340e-02</internalNodes>
          <leafValues>
            2.2185225039720535e-02 -4.6726256608963013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 1.6349449288100004e-03</internalNodes>
          <leafValues>
            -6.7859545350074768e-02 1.5245212614536285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 5.1130866631865501e-03</internalNodes>
          <leafValues>
            3.1518083065748215e-02 -3.5412350296974182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -1.0622316971421242e-02</internalNodes>
          <leafValues>
            -7.2551143169403076e-01 1.4211824163794518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 -3.6700270138680935e-03</internalNodes>
          <leafValues>
            1.0037793219089508e-01 -1.1002536118030548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 3.5184854641556740e-03</internalNodes>
          <leafValues>
            -4.4328138232231140e-02 3.2542592287063599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 -2.3845233954489231e-03</internalNodes>
          <leafValues>
            -3.6132451891899109e-01 3.2990306615829468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 -5.0883572548627853e-03</internalNodes>
          <leafValues>
            1.1435682326555252e-01 -1.2794281542301178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -1.1339118704199791e-02</internalNodes>
          <leafValues>
            -3.5041868686676025e-01 4.1550889611244202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -4.7483090311288834e-03</internalNodes>
          <leafValues>
            1.2480225414037704e-01 -1.1825079470872879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 1.1305335909128189e-02</internalNodes>
          <leafValues>
            2.9961448162794113e-02 -4.0627855062484741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 2.3128256201744080e-02</internalNodes>
          <leafValues>
            -4.4479951262474060e-02 2.7939155697822571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 5.1120240241289139e-03</internalNodes>
          <leafValues>
            -2.9057946056127548e-02 4.1425055265426636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 -7.5005646795034409e-03</internalNodes>
          <leafValues>
            2.4405294656753540e-01 -4.6961776912212372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 3.4909867681562901e-03</internalNodes>
          <leafValues>
            -7.7519513666629791e-02 1.7189808189868927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 1.9011410186067224e-03</internalNodes>
          <leafValues>
            -8.3802685141563416e-02 1.6432027518749237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 3.0580023303627968e-03</internalNodes>
          <leafValues>
            4.7001600265502930e-02 -3.0647093057632446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 -8.9712236076593399e-03</internalNodes>
          <leafValues>
            -3.6388725042343140e-01 3.0940249562263489e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 -3.8497615605592728e-03</internalNodes>
          <leafValues>
            -3.7155130505561829e-01 2.7564646676182747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 2.9520973563194275e-02</internalNodes>
          <leafValues>
            -4.4343087822198868e-02 2.6237857341766357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 -2.0620238035917282e-02</internalNodes>
          <leafValues>
            -3.5317960381507874e-01 3.3049412071704865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 -9.0225820895284414e-04</internalNodes>
          <leafValues>
            1.6053447127342224e-01 -7.6022572815418243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 2.6448366697877645e-03</internalNodes>
          <leafValues>
            4.8813428729772568e-02 -2.3333458602428436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 4.6165054664015770e-04</internalNodes>
          <leafValues>
            -1.3417862355709076e-01 8.1357218325138092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 -2.0789355039596558e-02</internalNodes>
          <leafValues>
            -3.5851475596427917e-01 3.1226241961121559e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 -6.6619021818041801e-03</internalNodes>
          <leafValues>
            2.6766070723533630e-01 -4.2548928409814835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 -6.3922433182597160e-03</internalNodes>
          <leafValues>
            -4.3278110027313232e-01 2.5696996599435806e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 -1.7102005658671260e-03</internalNodes>
          <leafValues>
            1.4525876939296722e-01 -7.1175411343574524e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 3.4736939705908298e-03</internalNodes>
          <leafValues>
            -3.6433991044759750e-02 2.8194597363471985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -6.1174472793936729e-03</internalNodes>
          <leafValues>
            -2.9253172874450684e-01 3.8121439516544342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 -1.2417421676218510e-02</internalNodes>
          <leafValues>
            1.5972714126110077e-01 -6.9645404815673828e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 3.3444487489759922e-03</internalNodes>
          <leafValues>
            -1.1713550984859467e-01 1.1339379847049713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 -3.0439198017120361e-03</internalNodes>
          <leafValues>
            -3.3169409632682800e-01 3.7205915898084641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 -2.5112819671630859e-01</internalNodes>
          <leafValues>
            -7.0825576782226562e-01 1.6383368521928787e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 5.6750485673546791e-03</internalNodes>
          <leafValues>
            2.1496247500181198e-02 -4.6057996153831482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -6.2322434969246387e-03</internalNodes>
          <leafValues>
            -3.5702466964721680e-01 2.9098788276314735e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 1.5257962979376316e-02</internalNodes>
          <leafValues>
            -3.0023409053683281e-02 3.5130670666694641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 2.9211726039648056e-02</internalNodes>
          <leafValues>
            -1.2019583582878113e-01 9.3281969428062439e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 7.9314485192298889e-03</internalNodes>
          <leafValues>
            2.3276215419173241e-02 -5.4967594146728516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 -7.7812150120735168e-03</internalNodes>
          <leafValues>
            -2.4738144874572754e-01 4.2692556977272034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 -5.2907738834619522e-02</internalNodes>
          <leafValues>
            -5.8802449703216553e-01 1.8651787191629410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 8.4762103855609894e-02</internalNodes>
          <leafValues>
            -4.6877030283212662e-02 2.6223471760749817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 3.9752200245857239e-02</internalNodes>
          <leafValues>
            -3.6694437265396118e-02 3.3436179161071777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 -5.5949985980987549e-03</internalNodes>
          <leafValues>
            9.2003375291824341e-02 -1.3907665014266968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -3.1870394013822079e-04</internalNodes>
          <leafValues>
            8.1508502364158630e-02 -1.5072450041770935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 -1.5154773136600852e-03</internalNodes>
          <leafValues>
            1.1893911659717560e-01 -9.4266399741172791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 5.3351880051195621e-03</internalNodes>
          <leafValues>
            -5.0996743142604828e-02 2.0202681422233582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -6.3286889344453812e-03</internalNodes>
          <leafValues>
            -2.8964161872863770e-01 4.1319608688354492e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 -2.0978445187211037e-02</internalNodes>
          <leafValues>
            3.6253061890602112e-01 -2.9314355924725533e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -7.2620706632733345e-03</internalNodes>
          <leafValues>
            1.9116552174091339e-01 -5.3166445344686508e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 2.0878501236438751e-02</internalNodes>
          <leafValues>
            2.7683682739734650e-02 -4.2935287952423096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 -1.5904468018561602e-03</internalNodes>
          <leafValues>
            1.4009183645248413e-01 -7.5699388980865479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 2.8435415588319302e-03</internalNodes>
          <leafValues>
            -8.2052849233150482e-02 1.7428484559059143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 -9.7446255385875702e-03</internalNodes>
          <leafValues>
            -5.8175730705261230e-01 2.2171678021550179e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 3.2517665531486273e-03</internalNodes>
          <leafValues>
            2.6557303965091705e-02 -3.7112909555435181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 1.0669861920177937e-02</internalNodes>
          <leafValues>
            5.1116447895765305e-02 -2.0198339223861694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 -4.3367268517613411e-03</internalNodes>
          <leafValues>
            -3.4709212183952332e-01 3.0819457024335861e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 1.0168024338781834e-02</internalNodes>
          <leafValues>
            -5.4114367812871933e-02 2.0860710740089417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 -1.4112284407019615e-02</internalNodes>
          <leafValues>
            1.1329606175422668e-01 -9.8038867115974426e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -1.3590669259428978e-02</internalNodes>
          <leafValues>
            1.5793791413307190e-01 -6.8868502974510193e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 -6.3901161774992943e-03</internalNodes>
          <leafValues>
            -3.2188022136688232e-01 3.5913567990064621e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 3.9913211017847061e-02</internalNodes>
          <leafValues>
            1.4993232674896717e-02 -6.5865063667297363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 -7.7329296618700027e-03</internalNodes>
          <leafValues>
            3.3959874510765076e-01 -3.7534713745117188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 1.6432221978902817e-02</internalNodes>
          <leafValues>
            -3.8006596267223358e-02 2.6339152455329895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 6.1583248898386955e-03</internalNodes>
          <leafValues>
            4.6579267829656601e-02 -2.2340157628059387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 1.1247972026467323e-02</internalNodes>
          <leafValues>
            -4.1787680238485336e-02 2.5545951724052429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 -8.6444672197103500e-03</internalNodes>
          <leafValues>
            1.7963567376136780e-01 -5.7510938495397568e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 9.1525688767433167e-03</internalNodes>
          <leafValues>
            2.4920327588915825e-02 -4.7974136471748352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 -9.8822601139545441e-03</internalNodes>
          <leafValues>
            -6.7534190416336060e-01 1.3349768705666065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 -9.1254953294992447e-03</internalNodes>
          <leafValues>
            1.0455266386270523e-01 -1.0256192833185196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 -7.7666953206062317e-02</internalNodes>
          <leafValues>
            -4.3501305580139160e-01 2.5778949260711670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 -4.2129494249820709e-03</internalNodes>
          <leafValues>
            1.6282771527767181e-01 -6.1904016882181168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 -8.5206888616085052e-03</internalNodes>
          <leafValues>
            3.3574119210243225e-01 -2.9467806220054626e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -3.9775371551513672e-02</internalNodes>
          <leafValues>
            -5.4537373781204224e-01 1.9806677475571632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 2.8875754214823246e-03</internalNodes>
          <leafValues>
            -7.9753242433071136e-02 1.3682185113430023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 9.7790472209453583e-03</internalNodes>
          <leafValues>
            1.9802369177341461e-02 -7.0050001144409180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 -2.8978006448596716e-03</internalNodes>
          <leafValues>
            -2.8237658739089966e-01 3.5007350146770477e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -3.1611141748726368e-03</internalNodes>
          <leafValues>
            1.8897031247615814e-01 -5.7723850011825562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 2.4781746789813042e-02</internalNodes>
          <leafValues>
            1.3369119726121426e-02 -7.5472956895828247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -4.3874967843294144e-02</internalNodes>
          <leafValues>
            -9.4680595397949219e-01 1.0615479201078415e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -5.0926692783832550e-03</internalNodes>
          <leafValues>
            -2.7750557661056519e-01 3.4168928861618042e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 1.1027356609702110e-02</internalNodes>
          <leafValues>
            2.1606849506497383e-02 -4.6813893318176270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 2.2714525461196899e-02</internalNodes>
          <leafValues>
            4.0799804031848907e-02 -2.5092950463294983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -2.6806122064590454e-01</internalNodes>
          <leafValues>
            -5.9786546230316162e-01 1.7205882817506790e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 -3.5725994966924191e-03</internalNodes>
          <leafValues>
            1.0017983615398407e-01 -9.9591664969921112e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 1.1081541888415813e-02</internalNodes>
          <leafValues>
            -4.8879630863666534e-02 2.1382437646389008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 6.2482925131917000e-03</internalNodes>
          <leafValues>
            4.0039371699094772e-02 -2.6011377573013306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 1.6031714621931314e-03</internalNodes>
          <leafValues>
            -6.0384824872016907e-02 1.6778491437435150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 -7.5026992708444595e-03</internalNodes>
          <leafValues>
            -4.6285581588745117e-01 2.0533848553895950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 8.0179551150649786e-04</internalNodes>
          <leafValues>
            -1.7413367331027985e-01 6.8576678633689880e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 -1.4395906031131744e-01</internalNodes>
          <leafValues>
            -3.1115803122520447e-01 3.5372570157051086e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 1.3484252989292145e-01</internalNodes>
          <leafValues>
            -3.1508661806583405e-02 3.9120611548423767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 4.5289281755685806e-02</internalNodes>
          <leafValues>
            3.6086399108171463e-02 -3.6806222796440125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 1.4906855300068855e-02</internalNodes>
          <leafValues>
            -6.3146963715553284e-02 1.5326683223247528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -7.4451491236686707e-03</internalNodes>
          <leafValues>
            1.5991745889186859e-01 -6.9726727902889252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 -1.1281758546829224e-02</internalNodes>
          <leafValues>
            1.6638641059398651e-01 -5.5949412286281586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -5.7809315621852875e-03</internalNodes>
          <leafValues>
            -3.7641465663909912e-01 2.6674726977944374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 -5.6441472843289375e-03</internalNodes>
          <leafValues>
            -3.6006334424018860e-01 2.7236504480242729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 4.2781801894307137e-03</internalNodes>
          <leafValues>
            -1.4717395603656769e-01 6.6513344645500183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 -3.1103356741368771e-03</internalNodes>
          <leafValues>
            1.5976411104202271e-01 -5.9157222509384155e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -6.3715130090713501e-03</internalNodes>
          <leafValues>
            -4.2601200938224792e-01 2.4970669299364090e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -8.2461833953857422e-03</internalNodes>
          <leafValues>
            -3.3228275179862976e-01 2.5158781558275223e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 2.9222411103546619e-03</internalNodes>
          <leafValues>
            -5.0310853868722916e-02 1.8572983145713806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -2.1216187626123428e-02</internalNodes>
          <leafValues>
            3.0867990851402283e-01 -3.0673684552311897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 3.4834614489227533e-03</internalNodes>
          <leafValues>
            3.5104844719171524e-02 -2.5563675165176392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 4.2899060063064098e-03</internalNodes>
          <leafValues>
            -1.0507099330425262e-01 1.0484181344509125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -1.5322078950703144e-02</internalNodes>
          <leafValues>
            4.0204444527626038e-01 -2.9236176982522011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 -1.6851820051670074e-02</internalNodes>
          <leafValues>
            2.5470817089080811e-01 -4.1582223027944565e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 -1.6915170999709517e-04</internalNodes>
          <leafValues>
            8.5294917225837708e-02 -1.1417966336011887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 7.0105344057083130e-03</internalNodes>
          <leafValues>
            3.0007915571331978e-02 -3.0441343784332275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 -5.5732985492795706e-04</internalNodes>
          <leafValues>
            1.5539804100990295e-01 -6.1957813799381256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 -3.0355777591466904e-02</internalNodes>
          <leafValues>
            -3.7178534269332886e-01 2.4791050702333450e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 4.2032105848193169e-03</internalNodes>
          <leafValues>
            2.2454220801591873e-02 -3.8346144556999207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -4.4633140787482262e-03</internalNodes>
          <leafValues>
            8.5587665438652039e-02 -1.0792153328657150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 1.5755126252770424e-02</internalNodes>
          <leafValues>
            -6.3312552869319916e-02 1.4964026212692261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -3.9873039349913597e-03</internalNodes>
          <leafValues>
            -4.0537172555923462e-01 2.1478876471519470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 4.2705098167061806e-03</internalNodes>
          <leafValues>
            -3.7745002657175064e-02 2.5511476397514343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 -7.6581089524552226e-04</internalNodes>
          <leafValues>
            1.5024609863758087e-01 -6.6193670034408569e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 8.5881315171718597e-02</internalNodes>
          <leafValues>
            2.5646161288022995e-02 -3.8880372047424316e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -4.2205294594168663e-03</internalNodes>
          <leafValues>
            1.9651745259761810e-01 -4.8498366028070450e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 6.1170132830739021e-03</internalNodes>
          <leafValues>
            -6.2874361872673035e-02 2.1502286195755005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 -3.8048092275857925e-02</internalNodes>
          <leafValues>
            -3.2160973548889160e-01 3.4718569368124008e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 -1.9268116448074579e-03</internalNodes>
          <leafValues>
            1.5767160058021545e-01 -7.3242649435997009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 1.0032488033175468e-02</internalNodes>
          <leafValues>
            2.9495308175683022e-02 -3.4929987788200378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -2.9281042516231537e-03</internalNodes>
          <leafValues>
            -2.1035121381282806e-01 4.2426824569702148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -9.7647460643202066e-04</internalNodes>
          <leafValues>
            1.3277947902679443e-01 -6.7268252372741699e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 6.7795240320265293e-03</internalNodes>
          <leafValues>
            3.2498259097337723e-02 -3.8202270865440369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 -7.1277419920079410e-05</internalNodes>
          <leafValues>
            -2.5189876556396484e-01 3.5703133791685104e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 -2.1533682942390442e-02</internalNodes>
          <leafValues>
            -2.3038870096206665e-01 4.1240736842155457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 -7.5631782412528992e-02</internalNodes>
          <leafValues>
            -6.4801794290542603e-01 1.6158308833837509e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 7.9338559880852699e-03</internalNodes>
          <leafValues>
            2.6792209595441818e-02 -3.4027716517448425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 -6.8170123267918825e-04</internalNodes>
          <leafValues>
            7.6434850692749023e-02 -1.1719353497028351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 4.2494677007198334e-02</internalNodes>
          <leafValues>
            -4.1039928793907166e-02 2.8300333023071289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 1.5183141827583313e-01</internalNodes>
          <leafValues>
            2.0918382331728935e-02 -6.0476577281951904e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>348</maxWeakCount>
      <stageThreshold>-1.6447950601577759e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 781 7.0062257349491119e-02</internalNodes>
          <leafValues>
            -2.0443740487098694e-01 4.6056842803955078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 3.5315513610839844e-02</internalNodes>
          <leafValues>
            -3.4721478819847107e-01 2.6739752292633057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 1.1723337695002556e-02</internalNodes>
          <leafValues>
            -2.4999846518039703e-01 2.8122815489768982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 8.3678998053073883e-03</internalNodes>
          <leafValues>
            -3.9127933979034424e-01 1.3184913992881775e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 3.2052211463451385e-03</internalNodes>
          <leafValues>
            -1.8909177184104919e-01 2.5734189152717590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 5.1255866885185242e-02</internalNodes>
          <leafValues>
            -1.6661712527275085e-01 2.4203339219093323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 1.4619175344705582e-02</internalNodes>
          <leafValues>
            -3.3187055587768555e-01 9.9334917962551117e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 1.6164216212928295e-03</internalNodes>
          <leafValues>
            -1.3683943450450897e-01 2.1650375425815582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 -4.8860511742532253e-04</internalNodes>
          <leafValues>
            -2.4173139035701752e-01 9.6567481756210327e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 5.3656427189707756e-03</internalNodes>
          <leafValues>
            5.9634011238813400e-02 -4.8294091224670410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -1.3145247474312782e-02</internalNodes>
          <leafValues>
            3.8666194677352905e-01 -6.8703934550285339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 4.2776837944984436e-03</internalNodes>
          <leafValues>
            -1.0279307514429092e-01 3.1504943966865540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 -5.3916452452540398e-03</internalNodes>
          <leafValues>
            -3.8304775953292847e-01 6.6953085362911224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 5.5220955982804298e-03</internalNodes>
          <leafValues>
            5.2291300147771835e-02 -4.3613395094871521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 1.1011503636837006e-02</internalNodes>
          <leafValues>
            -1.7955768108367920e-01 1.3631834089756012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 -2.6578838005661964e-03</internalNodes>
          <leafValues>
            -4.2232951521873474e-01 4.9935683608055115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 -2.6783145964145660e-02</internalNodes>
          <leafValues>
            -4.6677431464195251e-01 3.6701194941997528e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 -1.1057201772928238e-03</internalNodes>
          <leafValues>
            -2.4583469331264496e-01 6.8317465484142303e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 -4.1275650262832642e-02</internalNodes>
          <leafValues>
            3.1510490179061890e-01 -5.7451121509075165e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 1.5591200441122055e-02</internalNodes>
          <leafValues>
            -6.8351939320564270e-02 2.7711611986160278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 -4.4903013855218887e-02</internalNodes>
          <leafValues>
            -3.7568998336791992e-01 4.8126034438610077e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 3.5651156213134527e-03</internalNodes>
          <leafValues>
            4.2330790311098099e-02 -3.9126414060592651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 -1.8083357717841864e-03</internalNodes>
          <leafValues>
            1.7267894744873047e-01 -9.4600014388561249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 8.7177557870745659e-03</internalNodes>
          <leafValues>
            3.9147391915321350e-02 -3.9915972948074341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 -1.5293802134692669e-02</internalNodes>
          <leafValues>
            3.2804009318351746e-01 -4.7538205981254578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 -8.5698477923870087e-03</internalNodes>
          <leafValues>
            -4.1494175791740417e-01 3.8047246634960175e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 5.5434256792068481e-03</internalNodes>
          <leafValues>
            -8.1894345581531525e-02 1.9800095260143280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 4.6300333924591541e-03</internalNodes>
          <leafValues>
            4.9607716500759125e-02 -3.2223013043403625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -1.4583474257960916e-03</internalNodes>
          <leafValues>
            -4.1563889384269714e-01 3.4788925200700760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 -8.3523020148277283e-03</internalNodes>
          <leafValues>
            -3.6512959003448486e-01 4.2586974799633026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 -5.3948098793625832e-03</internalNodes>
          <leafValues>
            -4.9171751737594604e-01 2.9516372829675674e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 1.7530011013150215e-02</internalNodes>
          <leafValues>
            -5.2164345979690552e-02 3.1990662217140198e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 9.4605498015880585e-03</internalNodes>
          <leafValues>
            -6.5799705684185028e-02 2.5607609748840332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 4.3170861899852753e-02</internalNodes>
          <leafValues>
            -5.8427195996046066e-02 2.8696990013122559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 6.7981490865349770e-03</internalNodes>
          <leafValues>
            5.4976187646389008e-02 -2.9141739010810852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 -2.7563687413930893e-02</internalNodes>
          <leafValues>
            -4.6569162607192993e-01 2.9535621404647827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 2.1021352149546146e-03</internalNodes>
          <leafValues>
            -7.0942297577857971e-02 2.2457905113697052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -4.2041568085551262e-03</internalNodes>
          <leafValues>
            2.2915531694889069e-01 -7.3982000350952148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 3.6277079489082098e-03</internalNodes>
          <leafValues>
            4.3874118477106094e-02 -3.8465970754623413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 -6.1079617589712143e-03</internalNodes>
          <leafValues>
            -5.4660511016845703e-01 2.5742242112755775e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 -1.4958566054701805e-02</internalNodes>
          <leafValues>
            3.1511050462722778e-01 -4.8355322331190109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 2.2304590791463852e-02</internalNodes>
          <leafValues>
            -4.9559608101844788e-02 2.9314282536506653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 7.8418463468551636e-02</internalNodes>
          <leafValues>
            2.8872298076748848e-02 -5.1265710592269897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 5.2340063266456127e-03</internalNodes>
          <leafValues>
            2.4962594732642174e-02 -4.7814956307411194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -5.0237146206200123e-03</internalNodes>
          <leafValues>
            -3.7580558657646179e-01 3.3446624875068665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 -6.2754154205322266e-03</internalNodes>
          <leafValues>
            -5.4553109407424927e-01 2.2292245179414749e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 9.8656537011265755e-03</internalNodes>
          <leafValues>
            -5.5208902806043625e-02 2.8749227523803711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 -2.9559140093624592e-03</internalNodes>
          <leafValues>
            3.6932343244552612e-01 -3.4575145691633224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 2.1616769954562187e-03</internalNodes>
          <leafValues>
            -1.6447904706001282e-01 1.0305913537740707e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 3.5438868217170238e-03</internalNodes>
          <leafValues>
            3.5965207964181900e-02 -3.5720998048782349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -2.6469333097338676e-03</internalNodes>
          <leafValues>
            1.8789796531200409e-01 -7.2962619364261627e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 -5.1427178550511599e-04</internalNodes>
          <leafValues>
            7.0735312998294830e-02 -1.7972138524055481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 -4.2225748300552368e-02</internalNodes>
          <leafValues>
            -3.4246131777763367e-01 3.5459414124488831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 1.6718365252017975e-02</internalNodes>
          <leafValues>
            3.0592393130064011e-02 -3.9850920438766479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 2.3443223908543587e-03</internalNodes>
          <leafValues>
            -6.5681673586368561e-02 2.2133231163024902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 1.5841263812035322e-03</internalNodes>
          <leafValues>
            -7.4312768876552582e-02 2.2398085892200470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 -7.5789578258991241e-03</internalNodes>
          <leafValues>
            1.6184647381305695e-01 -7.8125141561031342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 4.5763812959194183e-03</internalNodes>
          <leafValues>
            2.9019899666309357e-02 -4.3260413408279419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 7.9477541148662567e-03</internalNodes>
          <leafValues>
            3.7612430751323700e-02 -3.7600162625312805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 -4.0348684415221214e-03</internalNodes>
          <leafValues>
            2.1038070321083069e-01 -6.1221387237310410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -6.1673354357481003e-03</internalNodes>
          <leafValues>
            -2.5093293190002441e-01 5.1410909742116928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -1.0906505849561654e-05</internalNodes>
          <leafValues>
            7.9317227005958557e-02 -1.5549068152904510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -5.3335144184529781e-03</internalNodes>
          <leafValues>
            -3.3072054386138916e-01 3.4925941377878189e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 -4.4483803212642670e-03</internalNodes>
          <leafValues>
            4.3990162014961243e-01 -3.1373109668493271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 -6.8835546262562275e-03</internalNodes>
          <leafValues>
            2.5166577100753784e-01 -5.2744295448064804e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -4.3960693292319775e-03</internalNodes>
          <leafValues>
            1.3700550794601440e-01 -8.7016910314559937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 3.0403796583414078e-02</internalNodes>
          <leafValues>
            3.9804086089134216e-02 -3.5799124836921692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 4.2752781882882118e-03</internalNodes>
          <leafValues>
            4.4877480715513229e-02 -2.8695628046989441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 -5.2078110165894032e-03</internalNodes>
          <leafValues>
            2.4721772968769073e-01 -4.7099541872739792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 2.4044867604970932e-03</internalNodes>
          <leafValues>
            4.3613661080598831e-02 -2.6807084679603577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 -4.9390137195587158e-02</internalNodes>
          <leafValues>
            -3.8317462801933289e-01 3.0199648812413216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 -7.8393034636974335e-03</internalNodes>
          <leafValues>
            1.8489931523799896e-01 -7.8738920390605927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 4.9518924206495285e-03</internalNodes>
          <leafValues>
            2.2286767140030861e-02 -5.8018726110458374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 -4.0973392315208912e-03</internalNodes>
          <leafValues>
            1.6219280660152435e-01 -7.6536349952220917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 2.3657393176108599e-03</internalNodes>
          <leafValues>
            -7.1853190660476685e-02 2.2882640361785889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 -2.0876893773674965e-02</internalNodes>
          <leafValues>
            -4.3848693370819092e-01 3.3138729631900787e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 -6.8392874673008919e-03</internalNodes>
          <leafValues>
            -3.4182319045066833e-01 3.4563809633255005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 9.1415010392665863e-03</internalNodes>
          <leafValues>
            3.0240232124924660e-02 -3.5158041119575500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 -3.6560092121362686e-03</internalNodes>
          <leafValues>
            -3.8010057806968689e-01 2.8320429846644402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 -6.9145550951361656e-03</internalNodes>
          <leafValues>
            -5.3644603490829468e-01 2.0451389253139496e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 -8.7572950869798660e-03</internalNodes>
          <leafValues>
            2.4520772695541382e-01 -5.4928369820117950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 3.4807319752871990e-03</internalNodes>
          <leafValues>
            -6.1984319239854813e-02 1.9307598471641541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -5.0182692706584930e-02</internalNodes>
          <leafValues>
            -3.9289054274559021e-01 2.7500916272401810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 2.1111648529767990e-03</internalNodes>
          <leafValues>
            -8.8014088571071625e-02 1.3207927346229553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 -4.6295121312141418e-02</internalNodes>
          <leafValues>
            1.8996536731719971e-01 -6.1415527015924454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 2.6758720632642508e-03</internalNodes>
          <leafValues>
            4.9938563257455826e-02 -2.2027811408042908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -1.3432396575808525e-02</internalNodes>
          <leafValues>
            1.6183158755302429e-01 -6.8470545113086700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 6.0294885188341141e-03</internalNodes>
          <leafValues>
            -5.2667416632175446e-02 2.4650464951992035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 1.9452132983133197e-03</internalNodes>
          <leafValues>
            3.8082819432020187e-02 -3.0382660031318665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 1.4834281988441944e-02</internalNodes>
          <leafValues>
            -3.0111208558082581e-02 3.7474393844604492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 2.6405345648527145e-02</internalNodes>
          <leafValues>
            -3.5796526819467545e-02 2.8697651624679565e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 1.0039430856704712e-01</internalNodes>
          <leafValues>
            2.7466205880045891e-02 -4.3008905649185181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 6.0544377192854881e-03</internalNodes>
          <leafValues>
            2.5792358443140984e-02 -3.7190952897071838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 1.0536447167396545e-02</internalNodes>
          <leafValues>
            -4.0422573685646057e-02 2.5249090790748596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 3.8207017350941896e-03</internalNodes>
          <leafValues>
            -6.2182683497667313e-02 1.5242722630500793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 5.0301989540457726e-03</internalNodes>
          <leafValues>
            4.0254648774862289e-02 -2.9951331019401550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 -4.2913146317005157e-03</internalNodes>
          <leafValues>
            2.2080039978027344e-01 -4.5391265302896500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 3.8811811245977879e-03</internalNodes>
          <leafValues>
            3.2700292766094208e-02 -3.0326607823371887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 6.8388408981263638e-03</internalNodes>
          <leafValues>
            3.0570622533559799e-02 -3.0416789650917053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 -2.8973750304430723e-03</internalNodes>
          <leafValues>
            9.7690403461456299e-02 -9.8324187099933624e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 -1.2843497097492218e-02</internalNodes>
          <leafValues>
            -2.5888574123382568e-01 3.6639686673879623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -4.2119016870856285e-03</internalNodes>
          <leafValues>
            -2.8627631068229675e-01 3.8134355098009109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 -4.3373974040150642e-03</internalNodes>
          <leafValues>
            1.6038352251052856e-01 -5.9753529727458954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -6.9964416325092316e-03</internalNodes>
          <leafValues>
            2.2026723623275757e-01 -4.7101635485887527e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 5.8756256476044655e-03</internalNodes>
          <leafValues>
            4.2286664247512817e-02 -2.3682402074337006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 6.3301585614681244e-03</internalNodes>
          <leafValues>
            -3.5346210002899170e-02 2.8458485007286072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 -2.8081524651497602e-03</internalNodes>
          <leafValues>
            -3.6320728063583374e-01 2.6957660913467407e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 1.9392115063965321e-03</internalNodes>
          <leafValues>
            -4.6243179589509964e-02 2.3119033873081207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 2.3673947900533676e-02</internalNodes>
          <leafValues>
            -9.8517730832099915e-02 1.4267991483211517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 4.2646066285669804e-03</internalNodes>
          <leafValues>
            3.1483393162488937e-02 -3.6101117730140686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 9.2605566605925560e-03</internalNodes>
          <leafValues>
            2.6163009926676750e-02 -3.4479916095733643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -9.5412023365497589e-03</internalNodes>
          <leafValues>
            -4.2895752191543579e-01 2.1528236567974091e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 -1.9653657451272011e-02</internalNodes>
          <leafValues>
            2.3318590223789215e-01 -4.0528185665607452e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 1.4996107667684555e-02</internalNodes>
          <leafValues>
            2.3327764123678207e-02 -4.8255947232246399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 4.6251240372657776e-01</internalNodes>
          <leafValues>
            -3.3796042203903198e-02 2.9926216602325439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 -7.4521526694297791e-03</internalNodes>
          <leafValues>
            -4.6585533022880554e-01 2.2873641923069954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 -1.8693250603973866e-03</internalNodes>
          <leafValues>
            1.6452781856060028e-01 -6.9575861096382141e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 3.3202491700649261e-02</internalNodes>
          <leafValues>
            4.4575355947017670e-02 -2.5858697295188904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 3.8818453904241323e-03</internalNodes>
          <leafValues>
            -5.0731141120195389e-02 2.3813275992870331e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 -1.6401361674070358e-02</internalNodes>
          <leafValues>
            4.5446619391441345e-01 -2.3832056671380997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 5.9223603457212448e-03</internalNodes>
          <leafValues>
            4.3109472841024399e-02 -2.5163719058036804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 4.8214763402938843e-02</internalNodes>
          <leafValues>
            2.0026965066790581e-02 -4.4732382893562317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -6.6177239641547203e-03</internalNodes>
          <leafValues>
            9.9500544369220734e-02 -9.6525900065898895e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 4.9742688424885273e-03</internalNodes>
          <leafValues>
            2.5469228625297546e-02 -3.6946955323219299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 1.5773288905620575e-02</internalNodes>
          <leafValues>
            -3.7168469280004501e-02 2.5702276825904846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 8.8674696162343025e-03</internalNodes>
          <leafValues>
            -4.5579552650451660e-02 2.0104348659515381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 3.1853895634412766e-03</internalNodes>
          <leafValues>
            -9.8912537097930908e-02 8.8608138263225555e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 -2.2356927394866943e-02</internalNodes>
          <leafValues>
            4.3749412894248962e-01 -2.2227553650736809e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 -6.5365172922611237e-02</internalNodes>
          <leafValues>
            -2.7443429827690125e-01 3.5103805363178253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 -2.2998537868261337e-02</internalNodes>
          <leafValues>
            1.9001606106758118e-01 -6.8311430513858795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 1.3956117909401655e-03</internalNodes>
          <leafValues>
            -6.3714824616909027e-02 1.6511952877044678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 4.9109277315437794e-03</internalNodes>
          <leafValues>
            2.6677913963794708e-02 -3.7119388580322266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 1.9567534327507019e-03</internalNodes>
          <leafValues>
            -6.6035829484462738e-02 1.5997131168842316e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 1.1076336959376931e-03</internalNodes>
          <leafValues>
            -1.1110170930624008e-01 1.0057599097490311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 -1.9828073680400848e-02</internalNodes>
          <leafValues>
            -3.5766455531120300e-01 2.7814447879791260e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 -2.4303956888616085e-04</internalNodes>
          <leafValues>
            8.2798309624195099e-02 -1.1679568141698837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 -1.4168481575325131e-03</internalNodes>
          <leafValues>
            1.0117503255605698e-01 -1.0154357552528381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 1.1039141565561295e-02</internalNodes>
          <leafValues>
            -4.8670142889022827e-02 2.3673802614212036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 3.5114302299916744e-03</internalNodes>
          <leafValues>
            3.9092525839805603e-02 -2.7791234850883484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 -2.7348995208740234e-03</internalNodes>
          <leafValues>
            -3.6496761441230774e-01 2.4809300899505615e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 -4.8762639053165913e-03</internalNodes>
          <leafValues>
            2.5597086548805237e-01 -3.6638226360082626e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 3.3415801823139191e-02</internalNodes>
          <leafValues>
            4.9458984285593033e-02 -2.3710048198699951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 -4.0363348089158535e-03</internalNodes>
          <leafValues>
            -1.6832585632801056e-01 7.6088286936283112e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -1.5636568423360586e-03</internalNodes>
          <leafValues>
            1.3747863471508026e-01 -7.3086559772491455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 -1.6328562051057816e-02</internalNodes>
          <leafValues>
            2.6031666994094849e-01 -3.7278745323419571e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -1.2526361644268036e-01</internalNodes>
          <leafValues>
            -4.0236344933509827e-01 2.5242783129215240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -3.0773587059229612e-03</internalNodes>
          <leafValues>
            -4.0996566414833069e-01 2.1315792575478554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 1.5012593939900398e-03</internalNodes>
          <leafValues>
            -4.3918300420045853e-02 2.1520116925239563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 5.8885887265205383e-03</internalNodes>
          <leafValues>
            3.8348592817783356e-02 -2.5713801383972168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 -4.8426212742924690e-03</internalNodes>
          <leafValues>
            -4.1296046972274780e-01 2.7108747512102127e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -5.9204228222370148e-02</internalNodes>
          <leafValues>
            -4.1158273816108704e-01 2.0381188020110130e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 1.2882806360721588e-02</internalNodes>
          <leafValues>
            -2.5130030512809753e-01 3.7379864603281021e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 7.0026814937591553e-02</internalNodes>
          <leafValues>
            2.5647427886724472e-02 -3.3676591515541077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 5.3818328306078911e-03</internalNodes>
          <leafValues>
            1.6464158892631531e-02 -5.0876939296722412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 1.1205086857080460e-01</internalNodes>
          <leafValues>
            2.6039937511086464e-02 -3.1523180007934570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 4.5784339308738708e-03</internalNodes>
          <leafValues>
            -1.2479372322559357e-01 8.6583338677883148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 7.1038370952010155e-03</internalNodes>
          <leafValues>
            -6.0275159776210785e-02 1.3458809256553650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -8.2493955269455910e-03</internalNodes>
          <leafValues>
            1.6590839624404907e-01 -5.0266474485397339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -5.7347200810909271e-02</internalNodes>
          <leafValues>
            -3.8745868206024170e-01 2.2341601550579071e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 7.9606235027313232e-02</internalNodes>
          <leafValues>
            -2.8905805200338364e-02 3.2127127051353455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 7.8272130340337753e-03</internalNodes>
          <leafValues>
            -3.5059224814176559e-02 2.3685091733932495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 6.1973677948117256e-03</internalNodes>
          <leafValues>
            1.7974084243178368e-02 -4.9107798933982849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 -2.4561383761465549e-03</internalNodes>
          <leafValues>
            1.0044969618320465e-01 -8.4131650626659393e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 2.5886805815389380e-05</internalNodes>
          <leafValues>
            -1.0620028525590897e-01 7.9177923500537872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 -9.9033573642373085e-03</internalNodes>
          <leafValues>
            -3.6993977427482605e-01 3.1399749219417572e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 4.2217954993247986e-02</internalNodes>
          <leafValues>
            2.7333935722708702e-02 -3.1611055135726929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 -1.1907765641808510e-02</internalNodes>
          <leafValues>
            1.4730598032474518e-01 -5.8045573532581329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 7.7705690637230873e-03</internalNodes>
          <leafValues>
            -4.4716097414493561e-02 1.9474583864212036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -2.2229339927434921e-02</internalNodes>
          <leafValues>
            1.7125155031681061e-01 -6.1700873076915741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 5.6432850658893585e-02</internalNodes>
          <leafValues>
            -4.7246910631656647e-02 2.0510859787464142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 2.4535480886697769e-02</internalNodes>
          <leafValues>
            2.4055954068899155e-02 -3.9783445000648499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -2.5489991530776024e-03</internalNodes>
          <leafValues>
            1.4371912181377411e-01 -5.9836644679307938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -3.1357684638351202e-03</internalNodes>
          <leafValues>
            -3.2981500029563904e-01 2.7454392984509468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 -9.7061954438686371e-03</internalNodes>
          <leafValues>
            2.6512259244918823e-01 -3.2334860414266586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 -3.7851822562515736e-03</internalNodes>
          <leafValues>
            -2.8743523359298706e-01 3.1284693628549576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 6.2051732093095779e-03</internalNodes>
          <leafValues>
            -4.6446081250905991e-02 1.8466483056545258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 6.7635793238878250e-03</internalNodes>
          <leafValues>
            2.9966341331601143e-02 -2.7597579360008240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 1.6961755231022835e-02</internalNodes>
          <leafValues>
            -3.4869153052568436e-02 2.6692798733711243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 8.7239388376474380e-03</internalNodes>
          <leafValues>
            2.9962304979562759e-02 -2.8305464982986450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 2.3495998233556747e-02</internalNodes>
          <leafValues>
            3.1023371964693069e-02 -2.3893377184867859e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 -2.3208153434097767e-03</internalNodes>
          <leafValues>
            -2.0432871580123901e-01 3.7427015602588654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 1.5292449854314327e-02</internalNodes>
          <leafValues>
            -6.6039741039276123e-02 1.3874755799770355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -3.6348165012896061e-03</internalNodes>
          <leafValues>
            1.4636768400669098e-01 -8.5970148444175720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 -4.1282601654529572e-02</internalNodes>
          <leafValues>
            -2.7449238300323486e-01 3.7353731691837311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 -1.7520949244499207e-02</internalNodes>
          <leafValues>
            9.2387475073337555e-02 -1.0549861192703247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -2.6879413053393364e-02</internalNodes>
          <leafValues>
            -4.8412701487541199e-01 2.2361237555742264e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 5.7588901370763779e-02</internalNodes>
          <leafValues>
            1.2496414594352245e-02 -6.2749785184860229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 -1.4116056263446808e-02</internalNodes>
          <leafValues>
            3.2724973559379578e-01 -2.8996054083108902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 9.8028127104043961e-03</internalNodes>
          <leafValues>
            5.1085144281387329e-02 -1.7482756078243256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 -8.1435414031147957e-03</internalNodes>
          <leafValues>
            8.8931158185005188e-02 -1.1601025611162186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 6.1054425314068794e-03</internalNodes>
          <leafValues>
            2.4293595924973488e-02 -3.6533793807029724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 1.0510678589344025e-01</internalNodes>
          <leafValues>
            1.6891384497284889e-02 -4.8012873530387878e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 1.3328470289707184e-02</internalNodes>
          <leafValues>
            -2.8460742905735970e-02 3.0168369412422180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 -9.6531277522444725e-03</internalNodes>
          <leafValues>
            -2.6144704222679138e-01 3.3410873264074326e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 -4.5530693605542183e-03</internalNodes>
          <leafValues>
            -3.8421115279197693e-01 2.2189220413565636e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 -2.8402348980307579e-03</internalNodes>
          <leafValues>
            1.7521694302558899e-01 -5.9358008205890656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 -4.9339616671204567e-03</internalNodes>
          <leafValues>
            1.5944901108741760e-01 -5.2043378353118896e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 1.1084410361945629e-03</internalNodes>
          <leafValues>
            -7.2339944541454315e-02 1.2805132567882538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 -3.1591998413205147e-03</internalNodes>
          <leafValues>
            -3.7057599425315857e-01 2.5716474279761314e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 9.0735694393515587e-03</internalNodes>
          <leafValues>
            3.4556522965431213e-02 -3.0092400312423706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 1.3511084951460361e-02</internalNodes>
          <leafValues>
            2.9146309942007065e-02 -2.9887121915817261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 -3.1871241517364979e-03</internalNodes>
          <leafValues>
            -4.0883335471153259e-01 1.9185127690434456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 1.0227119782939553e-03</internalNodes>
          <leafValues>
            -7.7100843191146851e-02 1.1088377237319946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 -2.2929877042770386e-02</internalNodes>
          <leafValues>
            2.1409279108047485e-01 -3.7181057035923004e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 -1.9398136064410210e-02</internalNodes>
          <leafValues>
            2.5670778751373291e-01 -3.3703774213790894e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 1.8632228020578623e-03</internalNodes>
          <leafValues>
            -6.1093505471944809e-02 1.3395009934902191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 -8.1129427999258041e-03</internalNodes>
          <leafValues>
            2.4049995839595795e-01 -3.8957562297582626e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 -5.1811877638101578e-03</internalNodes>
          <leafValues>
            -3.8519978523254395e-01 2.1226800978183746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 7.4289636686444283e-03</internalNodes>
          <leafValues>
            -4.2055334895849228e-02 1.9811823964118958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -1.4361566863954067e-02</internalNodes>
          <leafValues>
            -3.3193472027778625e-01 2.7852725237607956e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 -3.6555207334458828e-03</internalNodes>
          <leafValues>
            1.5164360404014587e-01 -6.4003691077232361e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 3.1065132934600115e-03</internalNodes>
          <leafValues>
            3.7115789949893951e-02 -2.5826159119606018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 -7.8001688234508038e-04</internalNodes>
          <leafValues>
            1.5895861387252808e-01 -5.1479317247867584e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 7.4525736272335052e-04</internalNodes>
          <leafValues>
            -5.7318929582834244e-02 1.5690441429615021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 9.2418313026428223e-02</internalNodes>
          <leafValues>
            2.1783612668514252e-02 -3.8589620590209961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 1.9350638613104820e-03</internalNodes>
          <leafValues>
            3.5716343671083450e-02 -2.2761686146259308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 -8.2085393369197845e-03</internalNodes>
          <leafValues>
            7.9928092658519745e-02 -1.0684058815240860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 -1.2291008234024048e-01</internalNodes>
          <leafValues>
            1.8737484514713287e-01 -4.8645850270986557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -3.3655511215329170e-03</internalNodes>
          <leafValues>
            2.1273119747638702e-01 -4.0288381278514862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 8.5537573322653770e-03</internalNodes>
          <leafValues>
            -4.6513058245182037e-02 1.7871071398258209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 -3.1293460633605719e-03</internalNodes>
          <leafValues>
            2.2558200359344482e-01 -4.8350010067224503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 -3.5831695422530174e-03</internalNodes>
          <leafValues>
            -3.3520662784576416e-01 2.7617909014225006e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 2.0588980987668037e-03</internalNodes>
          <leafValues>
            -8.0830104649066925e-02 1.0698706656694412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 -1.3712074141949415e-03</internalNodes>
          <leafValues>
            -1.6291435062885284e-01 4.9794062972068787e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 -1.2082683853805065e-02</internalNodes>
          <leafValues>
            -2.9463723301887512e-01 2.5225216522812843e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 1.9219392910599709e-02</internalNodes>
          <leafValues>
            -4.6236831694841385e-02 2.0730760693550110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 1.2052793055772781e-02</internalNodes>
          <leafValues>
            3.5997301340103149e-02 -2.1675419807434082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 992 4.1496217250823975e-02</internalNodes>
          <leafValues>
            -6.2675222754478455e-02 1.7582497000694275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 -2.8381873853504658e-03</internalNodes>
          <leafValues>
            1.3258375227451324e-01 -6.0969058424234390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 5.9131705202162266e-03</internalNodes>
          <leafValues>
            2.2743642330169678e-02 -3.5254526138305664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 995 1.3752803206443787e-02</internalNodes>
          <leafValues>
            -4.3344259262084961e-02 1.8740332126617432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 -6.3042729161679745e-03</internalNodes>
          <leafValues>
            -3.0632159113883972e-01 2.5984685868024826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 3.7876758724451065e-03</internalNodes>
          <leafValues>
            2.3617913946509361e-02 -3.1652104854583740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 5.4932981729507446e-03</internalNodes>
          <leafValues>
            3.7635941058397293e-02 -2.4752134084701538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 2.8696825029328465e-04</internalNodes>
          <leafValues>
            -1.3650649785995483e-01 6.2213785946369171e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 -2.7477275580167770e-02</internalNodes>
          <leafValues>
            -3.1168061494827271e-01 2.8152603656053543e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 -1.0164590924978256e-01</internalNodes>
          <leafValues>
            1.8550257384777069e-01 -4.5421872287988663e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 8.9340442791581154e-03</internalNodes>
          <leafValues>
            -5.1207859069108963e-02 1.6289417445659637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 -7.8155724331736565e-03</internalNodes>
          <leafValues>
            1.9830964505672455e-01 -4.1555732488632202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 4.7786355018615723e-02</internalNodes>
          <leafValues>
            2.0206164568662643e-02 -4.7630560398101807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 -2.2632926702499390e-03</internalNodes>
          <leafValues>
            -2.6387470960617065e-01 3.3553846180438995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 -1.5107925049960613e-02</internalNodes>
          <leafValues>
            -3.3738589286804199e-01 2.3227265104651451e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 -6.1945267952978611e-03</internalNodes>
          <leafValues>
            1.3392727077007294e-01 -6.2778808176517487e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 -5.4616488516330719e-02</internalNodes>
          <leafValues>
            -6.9094222784042358e-01 1.1951616033911705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 6.4603788778185844e-03</internalNodes>
          <leafValues>
            1.5606600791215897e-02 -4.5678949356079102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 9.8091717809438705e-03</internalNodes>
          <leafValues>
            -3.1582366675138474e-02 2.6098915934562683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 -1.0371947661042213e-02</internalNodes>
          <leafValues>
            -2.0044702291488647e-01 4.8927903175354004e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -5.0968038849532604e-03</internalNodes>
          <leafValues>
            1.3241682946681976e-01 -6.9711603224277496e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 4.8117544502019882e-03</internalNodes>
          <leafValues>
            2.3144673556089401e-02 -3.3208644390106201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 -6.4763245172798634e-03</internalNodes>
          <leafValues>
            -3.6108556389808655e-01 2.1840719506144524e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 1.0907502146437764e-03</internalNodes>
          <leafValues>
            -6.0340650379657745e-02 1.3367341458797455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 3.0650056432932615e-03</internalNodes>
          <leafValues>
            2.7682438492774963e-02 -3.7006875872612000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 -1.0316014289855957e-02</internalNodes>
          <leafValues>
            2.2760701179504395e-01 -3.7947859615087509e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 -3.5500836092978716e-03</internalNodes>
          <leafValues>
            1.1271043121814728e-01 -7.0429250597953796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 -4.7266450710594654e-03</internalNodes>
          <leafValues>
            -2.5785452127456665e-01 3.4351941198110580e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 -2.1165948361158371e-02</internalNodes>
          <leafValues>
            2.0279487967491150e-01 -4.1101597249507904e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 -7.4736238457262516e-03</internalNodes>
          <leafValues>
            1.5888561308383942e-01 -5.3345631808042526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 2.7447062730789185e-01</internalNodes>
          <leafValues>
            -1.5297361649572849e-02 5.1442283391952515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 -2.1037904662080109e-04</internalNodes>
          <leafValues>
            6.1945356428623199e-02 -1.7948652803897858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -1.5401404350996017e-02</internalNodes>
          <leafValues>
            3.5853514075279236e-01 -3.0441034585237503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 4.4854339212179184e-03</internalNodes>
          <leafValues>
            4.7080870717763901e-02 -1.8268935382366180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 -3.0859215185046196e-03</internalNodes>
          <leafValues>
            3.1934866309165955e-01 -3.0836589634418488e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 -3.2294050324708223e-03</internalNodes>
          <leafValues>
            1.5128213167190552e-01 -6.1067793518304825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 -4.0106172673404217e-03</internalNodes>
          <leafValues>
            -3.8225957751274109e-01 2.1022420376539230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 9.4781978987157345e-04</internalNodes>
          <leafValues>
            -6.0494717210531235e-02 1.3386233150959015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 2.8931146953254938e-03</internalNodes>
          <leafValues>
            -3.8343437016010284e-02 2.4606588482856750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 3.3982323948293924e-03</internalNodes>
          <leafValues>
            -4.6729139983654022e-02 1.7910598218441010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 2.0538149401545525e-03</internalNodes>
          <leafValues>
            3.3058091998100281e-02 -2.7086055278778076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 2.8535122051835060e-02</internalNodes>
          <leafValues>
            -3.6778222769498825e-02 2.2459506988525391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 -6.1915176920592785e-03</internalNodes>
          <leafValues>
            -3.2986921072006226e-01 2.5570657104253769e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 5.5590788833796978e-03</internalNodes>
          <leafValues>
            1.8956048414111137e-02 -3.8810637593269348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 3.6790231242775917e-03</internalNodes>
          <leafValues>
            -1.3503269851207733e-01 5.7652775198221207e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 -5.2550852298736572e-02</internalNodes>
          <leafValues>
            -5.3869199752807617e-01 1.4773632399737835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 6.8425701465457678e-04</internalNodes>
          <leafValues>
            4.9443401396274567e-02 -1.7650099098682404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 -4.7418354079127312e-03</internalNodes>
          <leafValues>
            9.0936906635761261e-02 -9.3327827751636505e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 9.1298073530197144e-03</internalNodes>
          <leafValues>
            2.4422721937298775e-02 -3.3849361538887024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 6.5479433396831155e-04</internalNodes>
          <leafValues>
            -5.7805206626653671e-02 1.7876984179019928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 2.2077984176576138e-03</internalNodes>
          <leafValues>
            -8.4336921572685242e-02 1.1535413563251495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 -1.5030728653073311e-02</internalNodes>
          <leafValues>
            -2.8386658430099487e-01 2.5985563173890114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 -1.2632217258214951e-02</internalNodes>
          <leafValues>
            -3.1979593634605408e-01 2.5480348616838455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 3.0366651713848114e-02</internalNodes>
          <leafValues>
            -3.0348172411322594e-02 2.9044365882873535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 -5.6290803477168083e-03</internalNodes>
          <leafValues>
            -2.4657374620437622e-01 3.5787068307399750e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 1.1845552921295166e-01</internalNodes>
          <leafValues>
            1.8084304407238960e-02 -4.6204164624214172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 -4.4681465625762939e-01</internalNodes>
          <leafValues>
            -4.3036592006683350e-01 1.9053483381867409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 2.1112421527504921e-03</internalNodes>
          <leafValues>
            -6.9593690335750580e-02 1.1572827398777008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 -3.6160354502499104e-03</internalNodes>
          <leafValues>
            -8.7866172194480896e-02 9.7288168966770172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 -4.1739386506378651e-03</internalNodes>
          <leafValues>
            -3.5118234157562256e-01 2.5856098160147667e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 -2.8503299690783024e-03</internalNodes>
          <leafValues>
            -2.0680709183216095e-01 3.6607343703508377e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 -1.0106423869729042e-02</internalNodes>
          <leafValues>
            2.7242347598075867e-01 -3.1648237258195877e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 9.2576546594500542e-03</internalNodes>
          <leafValues>
            2.9510887339711189e-02 -3.0887895822525024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1052 1.2021578848361969e-02</internalNodes>
          <leafValues>
            2.9574705287814140e-02 -2.5888895988464355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1053 -3.7006020545959473e-02</internalNodes>
          <leafValues>
            2.3943224549293518e-01 -3.2807964831590652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 1.5556796453893185e-02</internalNodes>
          <leafValues>
            -7.6337650418281555e-02 1.3882015645503998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 8.7524615228176117e-03</internalNodes>
          <leafValues>
            2.4419099092483521e-02 -3.0640548467636108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 -1.4618976274505258e-03</internalNodes>
          <leafValues>
            1.5481705963611603e-01 -4.6651270240545273e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 2.0274398848414421e-03</internalNodes>
          <leafValues>
            -4.2895991355180740e-02 1.8505084514617920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 -5.7926084846258163e-03</internalNodes>
          <leafValues>
            -2.5492006540298462e-01 2.9549680650234222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 1.8153646960854530e-03</internalNodes>
          <leafValues>
            -4.8881672322750092e-02 1.5010842680931091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 6.8992199376225471e-03</internalNodes>
          <leafValues>
            1.6560185700654984e-02 -4.7990992665290833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 2.7197051793336868e-02</internalNodes>
          <leafValues>
            3.2811261713504791e-02 -2.3717898130416870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 -4.6330563724040985e-02</internalNodes>
          <leafValues>
            2.0691937208175659e-01 -5.5380858480930328e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 2.8772905468940735e-02</internalNodes>
          <leafValues>
            2.6534691452980042e-02 -2.6307752728462219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 -4.1008880361914635e-04</internalNodes>
          <leafValues>
            7.2338327765464783e-02 -1.1077453196048737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1064 2.0818661898374557e-02</internalNodes>
          <leafValues>
            -2.7827285230159760e-02 2.6336935162544250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -5.3080487996339798e-03</internalNodes>
          <leafValues>
            -4.4472324848175049e-01 2.0579056814312935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 8.2961488515138626e-03</internalNodes>
          <leafValues>
            1.5854341909289360e-02 -4.1089841723442078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -4.3211383745074272e-03</internalNodes>
          <leafValues>
            -2.0090802013874054e-01 3.3353693783283234e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 9.8958201706409454e-03</internalNodes>
          <leafValues>
            -2.8034582734107971e-02 2.4590246379375458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 -5.7085035368800163e-03</internalNodes>
          <leafValues>
            1.8467900156974792e-01 -3.9156410843133926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 1.7520888941362500e-03</internalNodes>
          <leafValues>
            4.8322934657335281e-02 -1.4716091752052307e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 4.1856276802718639e-03</internalNodes>
          <leafValues>
            -3.7874415516853333e-02 1.8601462244987488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 -1.6652448102831841e-03</internalNodes>
          <leafValues>
            1.0285019874572754e-01 -8.0241762101650238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 -5.7207420468330383e-03</internalNodes>
          <leafValues>
            2.1819263696670532e-01 -3.4882918000221252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 -1.5299416147172451e-02</internalNodes>
          <leafValues>
            2.2722075879573822e-01 -4.1509948670864105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 9.3367528170347214e-03</internalNodes>
          <leafValues>
            -5.9932582080364227e-02 1.3342168927192688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -3.1429689377546310e-02</internalNodes>
          <leafValues>
            2.8319090604782104e-01 -2.9719673097133636e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 1.1015901342034340e-02</internalNodes>
          <leafValues>
            5.4738435894250870e-02 -1.5178340673446655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 -3.8980655372142792e-03</internalNodes>
          <leafValues>
            -3.7934654951095581e-01 2.2205311805009842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1078 -4.5867072185501456e-04</internalNodes>
          <leafValues>
            1.4265163242816925e-01 -5.8422807604074478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 -1.7668723594397306e-03</internalNodes>
          <leafValues>
            -2.3796133697032928e-01 3.2825849950313568e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 -6.0986153781414032e-02</internalNodes>
          <leafValues>
            1.8086835741996765e-01 -4.1795302182435989e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 7.3753704782575369e-04</internalNodes>
          <leafValues>
            -8.5762239992618561e-02 1.0460034757852554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 1.1203857138752937e-02</internalNodes>
          <leafValues>
            3.7954252213239670e-02 -2.1238113939762115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 -2.3493692278862000e-03</internalNodes>
          <leafValues>
            1.4138540625572205e-01 -5.7418089359998703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 -3.0333478935062885e-03</internalNodes>
          <leafValues>
            2.0437568426132202e-01 -3.8153406232595444e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 3.5881707444787025e-03</internalNodes>
          <leafValues>
            3.4804467111825943e-02 -2.5558510422706604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 -2.4218587204813957e-03</internalNodes>
          <leafValues>
            -1.7415961623191833e-01 4.4276218861341476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 3.0345390550792217e-03</internalNodes>
          <leafValues>
            -8.7616577744483948e-02 1.0824171453714371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 1.8183980137109756e-03</internalNodes>
          <leafValues>
            -5.7053171098232269e-02 1.4326059818267822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 1.7009945586323738e-03</internalNodes>
          <leafValues>
            -9.0553186833858490e-02 8.6272008717060089e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 2.9926277697086334e-02</internalNodes>
          <leafValues>
            4.1186753660440445e-02 -2.4051512777805328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 -6.6106067970395088e-03</internalNodes>
          <leafValues>
            -4.5589226484298706e-01 1.6596499830484390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 3.4865019842982292e-03</internalNodes>
          <leafValues>
            -4.4531166553497314e-02 1.8137046694755554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 4.2754868045449257e-03</internalNodes>
          <leafValues>
            2.8963420540094376e-02 -2.8927844762802124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 1.7481818795204163e-03</internalNodes>
          <leafValues>
            -3.7730392068624496e-02 2.1915708482265472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 -4.1910745203495026e-03</internalNodes>
          <leafValues>
            1.6360290348529816e-01 -4.9176380038261414e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 -4.2190039530396461e-03</internalNodes>
          <leafValues>
            -2.0765490829944611e-01 3.9284713566303253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 -7.3595754802227020e-02</internalNodes>
          <leafValues>
            -2.8712335228919983e-01 2.7796661481261253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 4.5547112822532654e-02</internalNodes>
          <leafValues>
            1.9083013758063316e-02 -3.5290363430976868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 -7.1524555096402764e-05</internalNodes>
          <leafValues>
            -1.1946150660514832e-01 5.7685822248458862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 -4.7528669238090515e-03</internalNodes>
          <leafValues>
            1.4746446907520294e-01 -5.1196571439504623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 -4.0811151266098022e-03</internalNodes>
          <leafValues>
            1.0384489595890045e-01 -7.0555061101913452e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 -1.3247403316199780e-02</internalNodes>
          <leafValues>
            2.4175621569156647e-01 -2.9562594369053841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 -9.3033667653799057e-03</internalNodes>
          <leafValues>
            -3.4413507580757141e-01 2.1977176889777184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 1.3135583139955997e-04</internalNodes>
          <leafValues>
            7.5511403381824493e-02 -9.6650190651416779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 2.7726837433874607e-03</internalNodes>
          <leafValues>
            -2.0527411997318268e-01 3.5175058990716934e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 1.1456751264631748e-02</internalNodes>
          <leafValues>
            1.8015721812844276e-02 -3.8361558318138123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 1.4056400395929813e-03</internalNodes>
          <leafValues>
            -4.5242127031087875e-02 1.6662107408046722e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>464</maxWeakCount>
      <stageThreshold>-1.6026995182037354e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1108 1.3474456965923309e-01</internalNodes>
          <leafValues>
            -1.2636008858680725e-01 5.0524514913558960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -2.3887384682893753e-02</internalNodes>
          <leafValues>
            2.5127431750297546e-01 -3.0621510744094849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 2.3262098431587219e-02</internalNodes>
          <leafValues>
            -2.8237864375114441e-01 2.3943333327770233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 1.1688707396388054e-02</internalNodes>
          <leafValues>
            -1.7130042612552643e-01 3.3691242337226868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 6.3355276361107826e-03</internalNodes>
          <leafValues>
            -1.3251820206642151e-01 3.3250179886817932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 6.9593274965882301e-03</internalNodes>
          <leafValues>
            -2.5002679228782654e-01 1.0508470237255096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1113 -1.6840951284393668e-03</internalNodes>
          <leafValues>
            1.0980533808469772e-01 -3.0015677213668823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 7.0975208654999733e-03</internalNodes>
          <leafValues>
            -1.2616579234600067e-01 2.0781160891056061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 6.7901730537414551e-02</internalNodes>
          <leafValues>
            -5.8708474040031433e-02 4.1273358464241028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 8.4181185811758041e-03</internalNodes>
          <leafValues>
            -5.6417476385831833e-02 3.5720065236091614e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.6505595296621323e-02</internalNodes>
          <leafValues>
            3.5538312792778015e-01 -6.5042994916439056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 -2.4722421541810036e-02</internalNodes>
          <leafValues>
            1.5115052461624146e-01 -1.4501181244850159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 1.5838819090276957e-03</internalNodes>
          <leafValues>
            -1.0094333440065384e-01 2.1742354333400726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 -5.7281712070107460e-03</internalNodes>
          <leafValues>
            -3.8917466998100281e-01 5.0494883209466934e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 2.2232327610254288e-03</internalNodes>
          <leafValues>
            -2.2964754700660706e-01 8.0973431468009949e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 -8.2234472036361694e-02</internalNodes>
          <leafValues>
            -4.3853989243507385e-01 4.5767553150653839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 -6.7858938127756119e-03</internalNodes>
          <leafValues>
            -2.9813134670257568e-01 6.0327086597681046e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 1.3998758047819138e-02</internalNodes>
          <leafValues>
            4.2261373251676559e-02 -3.4684425592422485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 1.7503752605989575e-03</internalNodes>
          <leafValues>
            5.0394736230373383e-02 -3.2805436849594116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 2.5294423103332520e-02</internalNodes>
          <leafValues>
            -5.7599540799856186e-02 2.7418139576911926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 1.0677965357899666e-02</internalNodes>
          <leafValues>
            -6.8117685616016388e-02 2.2179974615573883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 1.2247516773641109e-02</internalNodes>
          <leafValues>
            4.6904586255550385e-02 -3.5481634736061096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 1.0871330276131630e-02</internalNodes>
          <leafValues>
            5.5613789707422256e-02 -2.5198060274124146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 1.2831045687198639e-01</internalNodes>
          <leafValues>
            3.2511260360479355e-02 -3.9105901122093201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 -1.0911282151937485e-02</internalNodes>
          <leafValues>
            -4.2575767636299133e-01 4.1628293693065643e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 9.0697202831506729e-03</internalNodes>
          <leafValues>
            -6.8281434476375580e-02 2.0875382423400879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 4.7038597986102104e-03</internalNodes>
          <leafValues>
            2.4945104494690895e-02 -5.2314472198486328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 5.0180498510599136e-03</internalNodes>
          <leafValues>
            2.9238646849989891e-02 -3.9684152603149414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -6.5359584987163544e-03</internalNodes>
          <leafValues>
            -3.2516476511955261e-01 3.4109909087419510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 6.8591590970754623e-03</internalNodes>
          <leafValues>
            -4.5176323503255844e-02 2.7922606468200684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 3.6060740239918232e-03</internalNodes>
          <leafValues>
            2.5718221440911293e-02 -4.7673529386520386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 3.0374329071491957e-03</internalNodes>
          <leafValues>
            -8.3957284688949585e-02 1.5284608304500580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 -7.1479496546089649e-03</internalNodes>
          <leafValues>
            -3.6941820383071899e-01 3.0849061906337738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 -2.6888970751315355e-03</internalNodes>
          <leafValues>
            1.5476752817630768e-01 -7.6669581234455109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 -1.2370808981359005e-02</internalNodes>
          <leafValues>
            -3.0274882912635803e-01 3.9837203919887543e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 1.1198933236300945e-02</internalNodes>
          <leafValues>
            3.3648364245891571e-02 -3.2830217480659485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 -4.8475321382284164e-03</internalNodes>
          <leafValues>
            1.9852100312709808e-01 -6.0331344604492188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 1.8552546389400959e-03</internalNodes>
          <leafValues>
            -7.0572622120380402e-02 2.1876645088195801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 -2.9360100161284208e-03</internalNodes>
          <leafValues>
            -2.9259440302848816e-01 3.9787366986274719e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 1.3081498444080353e-02</internalNodes>
          <leafValues>
            3.6090333014726639e-02 -2.9176709055900574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -4.7653093934059143e-03</internalNodes>
          <leafValues>
            2.3160420358181000e-01 -5.5097285658121109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 -3.6471509374678135e-03</internalNodes>
          <leafValues>
            8.5206829011440277e-02 -1.8124526739120483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 -9.8354741930961609e-03</internalNodes>
          <leafValues>
            -4.3764334917068481e-01 2.2859420627355576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 -4.8560174182057381e-03</internalNodes>
          <leafValues>
            -2.9521352052688599e-01 3.4076526761054993e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 -5.6931083090603352e-03</internalNodes>
          <leafValues>
            -3.4918975830078125e-01 3.3482819795608521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 3.9662890136241913e-02</internalNodes>
          <leafValues>
            -7.9660482704639435e-02 1.4435724914073944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 3.2076813280582428e-02</internalNodes>
          <leafValues>
            5.0442602485418320e-02 -2.4552935361862183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 -2.3459196090698242e-03</internalNodes>
          <leafValues>
            1.4758224785327911e-01 -7.7239744365215302e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 6.6116377711296082e-03</internalNodes>
          <leafValues>
            2.7028497308492661e-02 -3.9544007182121277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 5.4829223081469536e-03</internalNodes>
          <leafValues>
            2.4904597550630569e-02 -3.8363659381866455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 7.9534295946359634e-03</internalNodes>
          <leafValues>
            4.2023207992315292e-02 -2.4943512678146362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 1.3207059819251299e-03</internalNodes>
          <leafValues>
            -7.5162298977375031e-02 1.4740535616874695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 -3.5277050919830799e-03</internalNodes>
          <leafValues>
            1.8427921831607819e-01 -6.4482189714908600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 5.1882006227970123e-03</internalNodes>
          <leafValues>
            2.8828335925936699e-02 -3.5795184969902039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 8.0859818262979388e-04</internalNodes>
          <leafValues>
            -2.5779533386230469e-01 3.9297252893447876e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 7.4363082647323608e-02</internalNodes>
          <leafValues>
            -4.2993213981389999e-02 2.3658013343811035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 2.6388900354504585e-02</internalNodes>
          <leafValues>
            -9.3943849205970764e-02 1.3187491893768311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 -3.1535737216472626e-02</internalNodes>
          <leafValues>
            3.0102828145027161e-01 -3.4508977085351944e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 3.1959898769855499e-02</internalNodes>
          <leafValues>
            3.0249888077378273e-02 -4.0284588932991028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 1.0374956764280796e-03</internalNodes>
          <leafValues>
            -1.1870629340410233e-01 8.5694171488285065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 -4.1234456002712250e-03</internalNodes>
          <leafValues>
            3.3108288049697876e-01 -3.5069331526756287e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 -2.2674560546875000e-02</internalNodes>
          <leafValues>
            -2.5520563125610352e-01 3.8076899945735931e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 -5.5711288005113602e-03</internalNodes>
          <leafValues>
            3.0398252606391907e-01 -3.2602410763502121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 -3.9499485865235329e-03</internalNodes>
          <leafValues>
            3.3099463582038879e-01 -2.8510089963674545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 -1.9706130027770996e-02</internalNodes>
          <leafValues>
            -3.1143319606781006e-01 3.6015748977661133e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 1.4624123461544514e-02</internalNodes>
          <leafValues>
            -3.4196160733699799e-02 2.8535830974578857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 4.0664272382855415e-03</internalNodes>
          <leafValues>
            3.7391010671854019e-02 -2.6113450527191162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 1.4531291089951992e-03</internalNodes>
          <leafValues>
            -1.3513436913490295e-01 7.1525782346725464e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -4.2372834868729115e-03</internalNodes>
          <leafValues>
            -3.4565129876136780e-01 2.5389112532138824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 -3.9423550479114056e-03</internalNodes>
          <leafValues>
            2.1382872760295868e-01 -4.3285604566335678e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 -2.7042467147111893e-02</internalNodes>
          <leafValues>
            -3.2920107245445251e-01 2.9720818623900414e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -3.9883712306618690e-03</internalNodes>
          <leafValues>
            8.6576841771602631e-02 -1.1090601235628128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 3.4976191818714142e-02</internalNodes>
          <leafValues>
            3.5343244671821594e-02 -3.2093277573585510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 -5.1073641516268253e-03</internalNodes>
          <leafValues>
            2.0858284831047058e-01 -4.6362005174160004e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 1.7544133588671684e-03</internalNodes>
          <leafValues>
            -6.7198097705841064e-02 1.4343672990798950e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 2.8999203350394964e-03</internalNodes>
          <leafValues>
            2.3671917617321014e-02 -3.9134952425956726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 1.5858417376875877e-02</internalNodes>
          <leafValues>
            -4.5832142233848572e-02 1.8996609747409821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 1.3422958552837372e-01</internalNodes>
          <leafValues>
            5.8405671268701553e-02 -1.4014446735382080e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 5.0567165017127991e-03</internalNodes>
          <leafValues>
            -8.5389532148838043e-02 1.1386384069919586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 4.4657057151198387e-03</internalNodes>
          <leafValues>
            2.6223763823509216e-02 -3.0653059482574463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 -2.9450892470777035e-03</internalNodes>
          <leafValues>
            -2.4541452527046204e-01 3.3998355269432068e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 -5.6895166635513306e-03</internalNodes>
          <leafValues>
            1.9946822524070740e-01 -4.3756902217864990e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 -9.7648520022630692e-03</internalNodes>
          <leafValues>
            7.6618038117885590e-02 -1.1703314632177353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 -4.9430951476097107e-03</internalNodes>
          <leafValues>
            -2.6754418015480042e-01 3.6572962999343872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1179 1.9035764038562775e-02</internalNodes>
          <leafValues>
            -7.1541614830493927e-02 1.2577810883522034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -1.4938574749976397e-03</internalNodes>
          <leafValues>
            1.4279022812843323e-01 -8.1789255142211914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 6.5003655850887299e-02</internalNodes>
          <leafValues>
            -2.7945863083004951e-02 2.9045528173446655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 -2.6974631473422050e-03</internalNodes>
          <leafValues>
            -2.4094587564468384e-01 3.7212390452623367e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 -3.6578229628503323e-03</internalNodes>
          <leafValues>
            -3.1860345602035522e-01 3.0472854152321815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 1.3205666327849030e-03</internalNodes>
          <leafValues>
            -5.7262159883975983e-02 1.5622866153717041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 -4.9712043255567551e-03</internalNodes>
          <leafValues>
            1.5037642419338226e-01 -7.4855372309684753e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 2.1765995770692825e-02</internalNodes>
          <leafValues>
            2.4436419829726219e-02 -3.6983716487884521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 1.9317834079265594e-01</internalNodes>
          <leafValues>
            -3.6515600979328156e-02 2.3708306252956390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 -7.2413854300975800e-02</internalNodes>
          <leafValues>
            2.6778721809387207e-01 -3.3619988709688187e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 1.8204778432846069e-01</internalNodes>
          <leafValues>
            2.0040256902575493e-02 -4.7860717773437500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 3.6409728229045868e-02</internalNodes>
          <leafValues>
            1.5149628743529320e-02 -5.3007698059082031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 8.6802290752530098e-04</internalNodes>
          <leafValues>
            -8.4275148808956146e-02 1.1163990944623947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 -4.7713011503219604e-02</internalNodes>
          <leafValues>
            -4.3756178021430969e-01 2.1830337122082710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 5.5279228836297989e-03</internalNodes>
          <leafValues>
            -6.5572105348110199e-02 1.4649899303913116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 3.4269671887159348e-03</internalNodes>
          <leafValues>
            -6.8460576236248016e-02 1.2128572911024094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 -8.3244964480400085e-03</internalNodes>
          <leafValues>
            1.8803100287914276e-01 -4.2125675827264786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 2.2527622058987617e-03</internalNodes>
          <leafValues>
            3.6734219640493393e-02 -2.1818859875202179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 -1.1938082054257393e-02</internalNodes>
          <leafValues>
            2.4041707813739777e-01 -3.1209303066134453e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 6.0609830543398857e-03</internalNodes>
          <leafValues>
            2.5432759895920753e-02 -3.6063799262046814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 2.8072302229702473e-03</internalNodes>
          <leafValues>
            -7.3625110089778900e-02 1.2114427238702774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 -2.3762066848576069e-03</internalNodes>
          <leafValues>
            -2.7274167537689209e-01 2.9368832707405090e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 8.6783722043037415e-02</internalNodes>
          <leafValues>
            2.3015128448605537e-02 -3.3496430516242981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 -4.9649663269519806e-03</internalNodes>
          <leafValues>
            -2.9130885004997253e-01 2.6223521679639816e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 4.4668829068541527e-03</internalNodes>
          <leafValues>
            -5.0848577171564102e-02 1.5162062644958496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 -7.9115014523267746e-03</internalNodes>
          <leafValues>
            7.2646297514438629e-02 -1.1488454043865204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 6.7238165065646172e-03</internalNodes>
          <leafValues>
            -4.9478139728307724e-02 1.7132052779197693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 6.9249197840690613e-03</internalNodes>
          <leafValues>
            1.9498502835631371e-02 -4.6801367402076721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 2.2440184839069843e-03</internalNodes>
          <leafValues>
            -5.1519747823476791e-02 1.7039233446121216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 -8.5755199193954468e-02</internalNodes>
          <leafValues>
            -6.9749820232391357e-01 1.2689028866589069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 2.0902398973703384e-03</internalNodes>
          <leafValues>
            -6.1654325574636459e-02 1.7659255862236023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 -3.0602300539612770e-03</internalNodes>
          <leafValues>
            1.5820232033729553e-01 -4.7277964651584625e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 -5.0023137591779232e-03</internalNodes>
          <leafValues>
            -2.5344729423522949e-01 3.2744172960519791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 -3.2036085613071918e-03</internalNodes>
          <leafValues>
            -2.9096472263336182e-01 2.4119995534420013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 -6.0970340855419636e-03</internalNodes>
          <leafValues>
            2.7773842215538025e-01 -3.2472901046276093e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 8.8884662836790085e-03</internalNodes>
          <leafValues>
            2.4455340579152107e-02 -3.1537845730781555e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 -3.1501755118370056e-02</internalNodes>
          <leafValues>
            1.8833658099174500e-01 -4.0465239435434341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 8.3841308951377869e-02</internalNodes>
          <leafValues>
            -4.3670494109392166e-02 1.9045828282833099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 3.2936022762442008e-05</internalNodes>
          <leafValues>
            -9.2227518558502197e-02 8.0925896763801575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 9.1759918723255396e-04</internalNodes>
          <leafValues>
            -1.0292802751064301e-01 8.3187647163867950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 -2.9865622520446777e-02</internalNodes>
          <leafValues>
            -3.0129840970039368e-01 2.7043377980589867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 1.7859365791082382e-02</internalNodes>
          <leafValues>
            3.0705977231264114e-02 -2.5512927770614624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 4.1778776794672012e-03</internalNodes>
          <leafValues>
            -5.3117804229259491e-02 1.5758568048477173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 -4.6108432114124298e-02</internalNodes>
          <leafValues>
            -4.2318916320800781e-01 1.8899979069828987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 4.7549745067954063e-03</internalNodes>
          <leafValues>
            2.2640500217676163e-02 -3.6543539166450500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 -1.3602923136204481e-03</internalNodes>
          <leafValues>
            1.6039538383483887e-01 -5.4574318230152130e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 -4.6920794993638992e-02</internalNodes>
          <leafValues>
            -2.0921219885349274e-01 3.6810085177421570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 4.7788200899958611e-03</internalNodes>
          <leafValues>
            -7.2092108428478241e-02 1.3877037167549133e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 1.3473215699195862e-01</internalNodes>
          <leafValues>
            2.2616675123572350e-02 -4.0195125341415405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 5.5463548051193357e-04</internalNodes>
          <leafValues>
            -8.2655437290668488e-02 9.2259362339973450e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 1.0387657210230827e-02</internalNodes>
          <leafValues>
            -3.0733592808246613e-02 2.2930136322975159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 -8.0548264086246490e-03</internalNodes>
          <leafValues>
            -4.6896368265151978e-01 2.0758500322699547e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 -5.9129199944436550e-03</internalNodes>
          <leafValues>
            -3.6718499660491943e-01 1.7500206828117371e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 -8.0304769799113274e-03</internalNodes>
          <leafValues>
            3.3169403672218323e-01 -2.0639171823859215e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 3.5174444783478975e-03</internalNodes>
          <leafValues>
            3.0786007642745972e-02 -2.3236361145973206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 7.2602205909788609e-04</internalNodes>
          <leafValues>
            -4.1310012340545654e-02 1.7406697571277618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 5.6879973411560059e-01</internalNodes>
          <leafValues>
            -1.6459973528981209e-02 3.9220362901687622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 -5.7903479319065809e-04</internalNodes>
          <leafValues>
            1.3896951079368591e-01 -4.9713175743818283e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -7.1314885281026363e-04</internalNodes>
          <leafValues>
            -1.8702168762683868e-01 3.7281539291143417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 -1.5160957351326942e-02</internalNodes>
          <leafValues>
            1.0007096081972122e-01 -6.9919258356094360e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 -6.1624735593795776e-02</internalNodes>
          <leafValues>
            -3.3547490835189819e-01 2.3842712864279747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 4.4754436239600182e-03</internalNodes>
          <leafValues>
            2.7887951582670212e-02 -2.5821724534034729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 3.7429307121783495e-04</internalNodes>
          <leafValues>
            -2.6134636998176575e-01 2.9710203409194946e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 -8.1240192055702209e-02</internalNodes>
          <leafValues>
            -6.6943764686584473e-01 9.6389865502715111e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 4.5928098261356354e-03</internalNodes>
          <leafValues>
            -2.1162554621696472e-02 3.8173076510429382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 3.0352012254297733e-03</internalNodes>
          <leafValues>
            2.2118953987956047e-02 -3.6690711975097656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 2.5511877611279488e-03</internalNodes>
          <leafValues>
            3.8378339260816574e-02 -1.8100266158580780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -5.0732549279928207e-03</internalNodes>
          <leafValues>
            -2.1577548980712891e-01 3.3195003867149353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 1.0046323295682669e-03</internalNodes>
          <leafValues>
            -4.4116664677858353e-02 1.6617421805858612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 3.4173540771007538e-03</internalNodes>
          <leafValues>
            2.9675303027033806e-02 -2.5673550367355347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 2.8580974787473679e-02</internalNodes>
          <leafValues>
            -3.3144954591989517e-02 2.2055727243423462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 6.6242422908544540e-03</internalNodes>
          <leafValues>
            -3.0651437118649483e-02 2.7367842197418213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 -1.7240826273337007e-03</internalNodes>
          <leafValues>
            8.2970440387725830e-02 -8.8086038827896118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 6.1527094803750515e-03</internalNodes>
          <leafValues>
            -3.2314896583557129e-02 2.1752020716667175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 -1.2061871588230133e-02</internalNodes>
          <leafValues>
            -2.1172688901424408e-01 3.3522121608257294e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 -2.6069863233715296e-03</internalNodes>
          <leafValues>
            1.5731699764728546e-01 -4.5003395527601242e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 -1.7068721354007721e-03</internalNodes>
          <leafValues>
            -3.3097535371780396e-01 2.1366205066442490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 -5.4926774464547634e-04</internalNodes>
          <leafValues>
            6.8608328700065613e-02 -9.9904529750347137e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 5.1223691552877426e-03</internalNodes>
          <leafValues>
            -3.5382915288209915e-02 1.9502957165241241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 -7.6107094064354897e-03</internalNodes>
          <leafValues>
            1.1417456716299057e-01 -6.8659856915473938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1250 2.0262259989976883e-02</internalNodes>
          <leafValues>
            2.5270173326134682e-02 -3.6589077115058899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 -7.9476989805698395e-02</internalNodes>
          <leafValues>
            -5.8178460597991943e-01 1.2975730933248997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -2.5803360622376204e-03</internalNodes>
          <leafValues>
            9.5904730260372162e-02 -8.7236411869525909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 3.6596760153770447e-02</internalNodes>
          <leafValues>
            1.4698926359415054e-02 -4.9457183480262756e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 -1.0005254298448563e-02</internalNodes>
          <leafValues>
            -3.6641484498977661e-01 1.7184453085064888e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 1.3695105910301208e-02</internalNodes>
          <leafValues>
            -3.9710935205221176e-02 1.7958495020866394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 4.6894880943000317e-03</internalNodes>
          <leafValues>
            2.7208497747778893e-02 -2.5934678316116333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 -1.9987285137176514e-02</internalNodes>
          <leafValues>
            3.0339586734771729e-01 -2.2109104320406914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 -1.4983356231823564e-03</internalNodes>
          <leafValues>
            9.3513332307338715e-02 -7.0475667715072632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -1.7222752794623375e-03</internalNodes>
          <leafValues>
            1.0866614431142807e-01 -5.7937059551477432e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -9.2356149107217789e-03</internalNodes>
          <leafValues>
            -4.4428685307502747e-01 1.5517508611083031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 -3.7323120050132275e-03</internalNodes>
          <leafValues>
            -3.0611208081245422e-01 2.1474383771419525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 1.6080518253147602e-03</internalNodes>
          <leafValues>
            -4.9611143767833710e-02 1.2805053591728210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 -1.2789174914360046e-02</internalNodes>
          <leafValues>
            -3.1957906484603882e-01 2.2247424349188805e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 3.3733779564499855e-03</internalNodes>
          <leafValues>
            -3.9001032710075378e-02 1.7474041879177094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 9.3203812837600708e-02</internalNodes>
          <leafValues>
            1.6688907518982887e-02 -5.3063845634460449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 4.9406476318836212e-03</internalNodes>
          <leafValues>
            2.4859407916665077e-02 -2.7516081929206848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 3.0613811686635017e-03</internalNodes>
          <leafValues>
            -9.5462568104267120e-02 7.6284937560558319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 -2.6471192541066557e-05</internalNodes>
          <leafValues>
            7.1162156760692596e-02 -1.1737295240163803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 -2.0901374518871307e-02</internalNodes>
          <leafValues>
            1.2865658104419708e-01 -5.5259034037590027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 4.9438286572694778e-02</internalNodes>
          <leafValues>
            2.4593312293291092e-02 -2.8042092919349670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 -3.4590265713632107e-03</internalNodes>
          <leafValues>
            -2.8991764783859253e-01 3.1643256545066833e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 -4.5496754348278046e-02</internalNodes>
          <leafValues>
            9.1551169753074646e-02 -8.3030097186565399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 5.7719629257917404e-03</internalNodes>
          <leafValues>
            -3.6631137132644653e-02 1.8984539806842804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 -2.1228427067399025e-03</internalNodes>
          <leafValues>
            6.7625269293785095e-02 -1.0121172666549683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 -6.5959962084889412e-03</internalNodes>
          <leafValues>
            -2.7030473947525024e-01 4.0937926620244980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 6.2635429203510284e-03</internalNodes>
          <leafValues>
            3.7878580391407013e-02 -2.2616708278656006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 4.6036941930651665e-03</internalNodes>
          <leafValues>
            3.5132452845573425e-02 -2.3323991894721985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1275 1.6127333045005798e-02</internalNodes>
          <leafValues>
            -2.7216594666242599e-02 2.9678016901016235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -8.9422352612018585e-03</internalNodes>
          <leafValues>
            1.5734900534152985e-01 -4.9772281199693680e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 -8.6835399270057678e-03</internalNodes>
          <leafValues>
            -3.3026039600372314e-01 2.2154724225401878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 -4.5469060540199280e-02</internalNodes>
          <leafValues>
            2.8455540537834167e-01 -2.8298182412981987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 -4.0658209472894669e-03</internalNodes>
          <leafValues>
            -1.8543250858783722e-01 4.2657777667045593e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 3.3397349761798978e-04</internalNodes>
          <leafValues>
            3.9026364684104919e-02 -1.7501237988471985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 4.5058596879243851e-02</internalNodes>
          <leafValues>
            1.9084818661212921e-02 -3.3456575870513916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 -2.3945863358676434e-03</internalNodes>
          <leafValues>
            1.0119223594665527e-01 -6.6822767257690430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 1.3043660670518875e-02</internalNodes>
          <leafValues>
            -2.0306369289755821e-02 3.1396117806434631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 -6.0338934417814016e-04</internalNodes>
          <leafValues>
            9.1549396514892578e-02 -6.8701438605785370e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1283 8.3092786371707916e-03</internalNodes>
          <leafValues>
            -5.4364848881959915e-02 1.5349785983562469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 -4.2709987610578537e-03</internalNodes>
          <leafValues>
            1.7601142823696136e-01 -3.6500915884971619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1285 3.4780022688210011e-03</internalNodes>
          <leafValues>
            -6.2180615961551666e-02 1.2763936817646027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 7.0407288148999214e-03</internalNodes>
          <leafValues>
            1.5380115248262882e-02 -4.1806763410568237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 -9.2317704111337662e-03</internalNodes>
          <leafValues>
            -2.3177191615104675e-01 3.2949950546026230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 3.0371901392936707e-01</internalNodes>
          <leafValues>
            -2.5479573756456375e-02 2.8728443384170532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 2.7076250262325630e-05</internalNodes>
          <leafValues>
            -9.1080278158187866e-02 7.8309513628482819e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 2.1196279674768448e-02</internalNodes>
          <leafValues>
            -9.7348935902118683e-02 7.7194996178150177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 -9.5671527087688446e-03</internalNodes>
          <leafValues>
            1.9200168550014496e-01 -3.7170190364122391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 3.1424448825418949e-03</internalNodes>
          <leafValues>
            -8.2583837211132050e-02 8.3514735102653503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 2.5765162426978350e-03</internalNodes>
          <leafValues>
            6.0889232903718948e-02 -1.1436507105827332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 3.9834208786487579e-02</internalNodes>
          <leafValues>
            2.0075252279639244e-02 -4.5501342415809631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 -1.2562060728669167e-02</internalNodes>
          <leafValues>
            2.3245033621788025e-01 -4.0462762117385864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 -1.3878666795790195e-03</internalNodes>
          <leafValues>
            -1.3081744313240051e-01 5.4942023009061813e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 6.9324480136856437e-05</internalNodes>
          <leafValues>
            -9.1079197824001312e-02 7.4829071760177612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 -6.8657645024359226e-03</internalNodes>
          <leafValues>
            2.5040602684020996e-01 -2.6724528521299362e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 -2.7501828968524933e-02</internalNodes>
          <leafValues>
            -1.8483702838420868e-01 3.9124269038438797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 1.8892493098974228e-03</internalNodes>
          <leafValues>
            -1.3098523020744324e-01 5.6503579020500183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 7.6253861188888550e-03</internalNodes>
          <leafValues>
            -6.1418205499649048e-02 1.1350489407777786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 -3.6506191827356815e-03</internalNodes>
          <leafValues>
            -2.8250068426132202e-01 2.7639510110020638e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 4.6822402626276016e-02</internalNodes>
          <leafValues>
            2.3531073704361916e-02 -2.8890311717987061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 -8.4753491682931781e-04</internalNodes>
          <leafValues>
            7.4267834424972534e-02 -1.5903024375438690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 1.0257325135171413e-02</internalNodes>
          <leafValues>
            1.2613510712981224e-02 -5.3649288415908813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 -4.4773113913834095e-03</internalNodes>
          <leafValues>
            -3.4992527961730957e-01 1.7596332356333733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 2.6708012446761131e-03</internalNodes>
          <leafValues>
            -3.9806295186281204e-02 1.6941492259502411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 -7.1570612490177155e-02</internalNodes>
          <leafValues>
            3.3494168519973755e-01 -1.9161164760589600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 1.6427866648882627e-03</internalNodes>
          <leafValues>
            -4.5105017721652985e-02 1.2990954518318176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 -3.7939031608402729e-03</internalNodes>
          <leafValues>
            -3.4321084618568420e-01 2.4678284302353859e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 -9.0533297043293715e-04</internalNodes>
          <leafValues>
            1.7367529869079590e-01 -4.6141471713781357e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 -1.4536229893565178e-02</internalNodes>
          <leafValues>
            2.1548998355865479e-01 -3.0219633132219315e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 -5.6609902530908585e-03</internalNodes>
          <leafValues>
            -3.0326959490776062e-01 2.1230723708868027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 -2.4251781869679689e-03</internalNodes>
          <leafValues>
            -2.3784135282039642e-01 2.7886435389518738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 -1.8687762320041656e-02</internalNodes>
          <leafValues>
            1.4411425590515137e-01 -4.8416212201118469e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 -4.2180813848972321e-02</internalNodes>
          <leafValues>
            1.6785632073879242e-01 -3.9963681250810623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 2.4640515446662903e-02</internalNodes>
          <leafValues>
            2.7992803603410721e-02 -2.2965301573276520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 8.7185446172952652e-03</internalNodes>
          <leafValues>
            -2.5707475841045380e-02 2.5392696261405945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 4.6096006408333778e-03</internalNodes>
          <leafValues>
            2.9924627393484116e-02 -2.1317011117935181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 7.8579946421086788e-04</internalNodes>
          <leafValues>
            -3.9332438260316849e-02 1.6840822994709015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 -6.2242889543995261e-04</internalNodes>
          <leafValues>
            1.6301314532756805e-01 -4.7098752111196518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 2.1427175961434841e-03</internalNodes>
          <leafValues>
            3.3880129456520081e-02 -1.9339875876903534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 1.0034421458840370e-02</internalNodes>
          <leafValues>
            -4.1569061577320099e-02 1.5533584356307983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 1.4631815720349550e-03</internalNodes>
          <leafValues>
            4.1186533868312836e-02 -1.6249880194664001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 6.8961516954004765e-03</internalNodes>
          <leafValues>
            -2.2513717412948608e-02 2.9524236917495728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 5.0765657797455788e-03</internalNodes>
          <leafValues>
            -5.9863016009330750e-02 1.1447757482528687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 -2.5190992746502161e-03</internalNodes>
          <leafValues>
            -2.7392181754112244e-01 2.9419921338558197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 7.9532936215400696e-03</internalNodes>
          <leafValues>
            -2.2784717381000519e-02 3.0266267061233521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 -4.3619056232273579e-03</internalNodes>
          <leafValues>
            -3.0473196506500244e-01 2.2512370720505714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 -6.9411159493029118e-03</internalNodes>
          <leafValues>
            1.3238783180713654e-01 -5.9914860874414444e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 -1.2681938707828522e-02</internalNodes>
          <leafValues>
            -3.9663067460060120e-01 1.7837975174188614e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 -3.6408810410648584e-03</internalNodes>
          <leafValues>
            1.9069199264049530e-01 -3.7505101412534714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 9.4818929210305214e-04</internalNodes>
          <leafValues>
            -4.0530618280172348e-02 1.6473685204982758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 1.6009870916604996e-02</internalNodes>
          <leafValues>
            6.4188852906227112e-02 -1.0444194078445435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 1.3956749811768532e-02</internalNodes>
          <leafValues>
            -3.9095103740692139e-02 2.3738846182823181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 1.1731256730854511e-02</internalNodes>
          <leafValues>
            -8.8433995842933655e-02 8.4310904145240784e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 4.8214988783001900e-03</internalNodes>
          <leafValues>
            -3.8753017783164978e-02 2.3840245604515076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -8.1601068377494812e-03</internalNodes>
          <leafValues>
            -1.3696293532848358e-01 4.9163520336151123e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 4.7355405986309052e-03</internalNodes>
          <leafValues>
            2.7641100808978081e-02 -2.2878496348857880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -4.9184048548340797e-03</internalNodes>
          <leafValues>
            -5.7367390394210815e-01 9.9214427173137665e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 2.5420084595680237e-02</internalNodes>
          <leafValues>
            -5.9800315648317337e-02 1.1598650366067886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 8.2156825810670853e-03</internalNodes>
          <leafValues>
            -4.6548850834369659e-02 1.4015537500381470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 1.3624961674213409e-01</internalNodes>
          <leafValues>
            8.5923234000802040e-03 -7.3998314142227173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 -2.4742388632148504e-03</internalNodes>
          <leafValues>
            -1.6734813153743744e-01 3.3708646893501282e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 -1.9312113523483276e-02</internalNodes>
          <leafValues>
            3.3098685741424561e-01 -1.8506264314055443e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 2.1856012754142284e-03</internalNodes>
          <leafValues>
            -1.2460442632436752e-01 6.7841470241546631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 2.1562203764915466e-02</internalNodes>
          <leafValues>
            2.0107371732592583e-02 -2.9732748866081238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 -3.5095778293907642e-03</internalNodes>
          <leafValues>
            -2.1403983235359192e-01 2.8424052521586418e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 2.2266032174229622e-03</internalNodes>
          <leafValues>
            -4.9953479319810867e-02 1.2186210602521896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 -1.4238337986171246e-02</internalNodes>
          <leafValues>
            2.5886809825897217e-01 -2.5741575285792351e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 -6.4608664251863956e-03</internalNodes>
          <leafValues>
            4.5945670455694199e-02 -1.3701298832893372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 1.7130102496594191e-03</internalNodes>
          <leafValues>
            -2.8261074796319008e-02 2.4213719367980957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 3.2570464536547661e-03</internalNodes>
          <leafValues>
            3.1005574390292168e-02 -2.0608051121234894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 2.0445538684725761e-03</internalNodes>
          <leafValues>
            4.2181193828582764e-02 -1.4127385616302490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1352 -1.1329601518809795e-02</internalNodes>
          <leafValues>
            -2.7479213476181030e-01 2.1572126075625420e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 1.7961584031581879e-02</internalNodes>
          <leafValues>
            -2.3797808215022087e-02 2.4869018793106079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 7.9625509679317474e-03</internalNodes>
          <leafValues>
            -3.1013382598757744e-02 1.8921038508415222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 -3.3453591167926788e-03</internalNodes>
          <leafValues>
            -2.8296536207199097e-01 2.3033101111650467e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 -1.0029973462224007e-02</internalNodes>
          <leafValues>
            1.7659799754619598e-01 -3.4104689955711365e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 -2.2613233886659145e-03</internalNodes>
          <leafValues>
            -1.6532392799854279e-01 3.8072466850280762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 9.6824774518609047e-03</internalNodes>
          <leafValues>
            3.1474813818931580e-02 -2.0888234674930573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 9.1069042682647705e-03</internalNodes>
          <leafValues>
            -4.3274987488985062e-02 1.4232438802719116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 -4.2601060122251511e-03</internalNodes>
          <leafValues>
            1.3765506446361542e-01 -4.9851063638925552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 8.2255364395678043e-04</internalNodes>
          <leafValues>
            -7.5014390051364899e-02 9.7697265446186066e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 9.7872433252632618e-04</internalNodes>
          <leafValues>
            -3.3176690340042114e-02 1.8119640648365021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 -1.4213940594345331e-03</internalNodes>
          <leafValues>
            -3.0124527215957642e-01 1.9964151084423065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 -1.6457701101899147e-02</internalNodes>
          <leafValues>
            1.2156612426042557e-01 -5.0319559872150421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 -2.4734152480959892e-02</internalNodes>
          <leafValues>
            2.4791751801967621e-01 -2.7399655431509018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 5.5325711145997047e-03</internalNodes>
          <leafValues>
            -5.4176628589630127e-02 1.1430446058511734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 -4.3194899335503578e-03</internalNodes>
          <leafValues>
            1.9457194209098816e-01 -2.9846463352441788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 -7.0264851674437523e-03</internalNodes>
          <leafValues>
            -4.4419294595718384e-01 1.6433879733085632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 -2.5707274675369263e-02</internalNodes>
          <leafValues>
            -3.3724284172058105e-01 1.9510226324200630e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 7.7515939483419061e-04</internalNodes>
          <leafValues>
            -5.1415726542472839e-02 1.1796209961175919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 7.5254432857036591e-02</internalNodes>
          <leafValues>
            2.7893617749214172e-02 -2.1331202983856201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 -3.2959185540676117e-02</internalNodes>
          <leafValues>
            1.7932777106761932e-01 -3.5626821219921112e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 -3.9603590965270996e-02</internalNodes>
          <leafValues>
            -2.5292119383811951e-01 2.3709518834948540e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 7.7492101117968559e-03</internalNodes>
          <leafValues>
            -1.2816981971263885e-01 6.2759444117546082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 -5.7062543928623199e-03</internalNodes>
          <leafValues>
            1.1160657554864883e-01 -5.7190753519535065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 -2.5556046515703201e-02</internalNodes>
          <leafValues>
            2.2219143807888031e-01 -3.1590972095727921e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 5.0538135692477226e-03</internalNodes>
          <leafValues>
            3.2908432185649872e-02 -1.8569920957088470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 -5.2216634154319763e-02</internalNodes>
          <leafValues>
            -1.8235039710998535e-01 3.3395919948816299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 1.0061690583825111e-02</internalNodes>
          <leafValues>
            -4.1667755693197250e-02 1.4919513463973999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 -3.0204083770513535e-02</internalNodes>
          <leafValues>
            -4.5911633968353271e-01 1.7718994989991188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 -1.0752361267805099e-01</internalNodes>
          <leafValues>
            -4.3579983711242676e-01 1.5663711354136467e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 -1.3071486726403236e-02</internalNodes>
          <leafValues>
            -2.7010533213615417e-01 2.0929032936692238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 3.6261235363781452e-03</internalNodes>
          <leafValues>
            -3.5002987831830978e-02 1.7141601443290710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 2.0945498254150152e-03</internalNodes>
          <leafValues>
            -4.1157592087984085e-02 1.4266224205493927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 -8.4960572421550751e-03</internalNodes>
          <leafValues>
            1.1246249079704285e-01 -6.3655443489551544e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 -7.3349000886082649e-03</internalNodes>
          <leafValues>
            -2.7928301692008972e-01 2.8604445978999138e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 -2.0647816359996796e-02</internalNodes>
          <leafValues>
            1.5049003064632416e-01 -4.7463774681091309e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 -4.1840085759758949e-03</internalNodes>
          <leafValues>
            -1.6366741061210632e-01 4.4465400278568268e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 -7.6640509068965912e-02</internalNodes>
          <leafValues>
            1.1756481230258942e-01 -7.2056367993354797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 -7.7971350401639938e-03</internalNodes>
          <leafValues>
            2.1575236320495605e-01 -3.0792456120252609e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 2.0144429057836533e-02</internalNodes>
          <leafValues>
            2.6026258245110512e-02 -2.7439540624618530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 2.7091491967439651e-02</internalNodes>
          <leafValues>
            -5.8101151138544083e-02 1.0212683677673340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 1.1705306172370911e-01</internalNodes>
          <leafValues>
            2.3498822003602982e-02 -3.3074799180030823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 8.6019281297922134e-03</internalNodes>
          <leafValues>
            2.1918557584285736e-02 -2.5024053454399109e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 -1.5851628268137574e-03</internalNodes>
          <leafValues>
            1.4381748437881470e-01 -3.9036281406879425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 2.6826499961316586e-03</internalNodes>
          <leafValues>
            2.0687390118837357e-02 -2.8274217247962952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 6.1181874480098486e-04</internalNodes>
          <leafValues>
            -4.5071549713611603e-02 1.3300879299640656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 3.1994504388421774e-04</internalNodes>
          <leafValues>
            -9.9652573466300964e-02 6.2282644212245941e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 -1.8643963267095387e-04</internalNodes>
          <leafValues>
            7.3874421417713165e-02 -8.6078502237796783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 2.7820272371172905e-03</internalNodes>
          <leafValues>
            2.5754993781447411e-02 -2.2394789755344391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 -9.5529959071427584e-04</internalNodes>
          <leafValues>
            1.6013655066490173e-01 -3.9011526852846146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 2.1276125311851501e-01</internalNodes>
          <leafValues>
            -2.9769103974103928e-02 2.1576872467994690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 -9.4594043912366033e-04</internalNodes>
          <leafValues>
            -1.2765584886074066e-01 4.0413141250610352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 1.8796164542436600e-02</internalNodes>
          <leafValues>
            -3.2466787844896317e-02 1.7508196830749512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1403 -6.0735973529517651e-03</internalNodes>
          <leafValues>
            1.4141936600208282e-01 -5.1232233643531799e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 -1.0479776188731194e-02</internalNodes>
          <leafValues>
            -1.6297942399978638e-01 3.3763162791728973e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 2.5324737653136253e-03</internalNodes>
          <leafValues>
            2.9581397771835327e-02 -1.7700584232807159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 4.5752771198749542e-02</internalNodes>
          <leafValues>
            -1.5259227715432644e-02 3.6926555633544922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 2.0177301019430161e-02</internalNodes>
          <leafValues>
            -2.8144693002104759e-02 1.9744183123111725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 1.9746264442801476e-03</internalNodes>
          <leafValues>
            -8.5288435220718384e-02 8.3260193467140198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 -1.5497524291276932e-02</internalNodes>
          <leafValues>
            1.4589145779609680e-01 -3.7915047258138657e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 6.9488602457568049e-04</internalNodes>
          <leafValues>
            -4.1334614157676697e-02 1.4290532469749451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 -3.6800629459321499e-03</internalNodes>
          <leafValues>
            -3.3233791589736938e-01 1.9990395754575729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 -3.2586273737251759e-03</internalNodes>
          <leafValues>
            1.4973467588424683e-01 -3.7192445248365402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 -8.8607016950845718e-03</internalNodes>
          <leafValues>
            -1.9204193353652954e-01 2.8002062812447548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 -3.6933543160557747e-03</internalNodes>
          <leafValues>
            -1.4640314877033234e-01 3.4376632422208786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 -9.0388196986168623e-04</internalNodes>
          <leafValues>
            1.6013789176940918e-01 -3.2836332917213440e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 9.5754545181989670e-03</internalNodes>
          <leafValues>
            2.1775525063276291e-02 -2.4392578005790710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 1.9919120240956545e-03</internalNodes>
          <leafValues>
            -7.9288035631179810e-02 8.0764420330524445e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 1.9205935299396515e-02</internalNodes>
          <leafValues>
            1.1736037209630013e-02 -4.6690940856933594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 -9.8232901655137539e-04</internalNodes>
          <leafValues>
            7.9318225383758545e-02 -8.8225372135639191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 -1.0346081107854843e-02</internalNodes>
          <leafValues>
            1.9659891724586487e-01 -2.8575481846928596e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 -1.9692532718181610e-02</internalNodes>
          <leafValues>
            -1.9127590954303741e-01 3.3525258302688599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 1.9116319715976715e-02</internalNodes>
          <leafValues>
            2.1212069317698479e-02 -2.8575187921524048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 6.3336361199617386e-03</internalNodes>
          <leafValues>
            -2.2859334945678711e-02 2.7394589781761169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 4.9879970028996468e-03</internalNodes>
          <leafValues>
            -4.7943573445081711e-02 1.1472774296998978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 -8.4415450692176819e-03</internalNodes>
          <leafValues>
            -1.6635292768478394e-01 3.2065048813819885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 -6.9250627420842648e-03</internalNodes>
          <leafValues>
            -2.3051872849464417e-01 2.4519804865121841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 -3.1958207488059998e-02</internalNodes>
          <leafValues>
            2.3646323382854462e-01 -2.5219490751624107e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 4.6573858708143234e-03</internalNodes>
          <leafValues>
            -3.3209189772605896e-02 1.5997597575187683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 1.0219487361609936e-02</internalNodes>
          <leafValues>
            1.3143792748451233e-02 -4.7773799300193787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 2.7620486915111542e-02</internalNodes>
          <leafValues>
            4.6511527150869370e-02 -1.1982609331607819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -2.0030674058943987e-03</internalNodes>
          <leafValues>
            -1.9357885420322418e-01 3.3806897699832916e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 1.8996959552168846e-02</internalNodes>
          <leafValues>
            3.8619764149188995e-02 -1.3969589769840240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 1.4017316699028015e-01</internalNodes>
          <leafValues>
            2.3408699780702591e-02 -3.8590615987777710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 -2.2706259042024612e-03</internalNodes>
          <leafValues>
            1.1948545277118683e-01 -5.4497808218002319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 -4.5465223956853151e-04</internalNodes>
          <leafValues>
            1.0474907606840134e-01 -5.3141675889492035e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 2.8616994619369507e-02</internalNodes>
          <leafValues>
            -3.9709284901618958e-02 1.7572797834873199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 3.2912662718445063e-03</internalNodes>
          <leafValues>
            -1.0038458555936813e-01 5.4257750511169434e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 -1.0290083009749651e-03</internalNodes>
          <leafValues>
            1.1292733997106552e-01 -4.6508364379405975e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 -5.7455878704786301e-03</internalNodes>
          <leafValues>
            2.1137179434299469e-01 -2.4664457887411118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 -1.4808396808803082e-03</internalNodes>
          <leafValues>
            -2.4768407642841339e-01 2.6659091934561729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 -5.4501898586750031e-02</internalNodes>
          <leafValues>
            -3.1856113672256470e-01 2.3391483351588249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 -5.0382716581225395e-03</internalNodes>
          <leafValues>
            1.0865321755409241e-01 -5.3485710173845291e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 4.7212862409651279e-03</internalNodes>
          <leafValues>
            1.8311141058802605e-02 -3.4816837310791016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 -1.5509590506553650e-01</internalNodes>
          <leafValues>
            -7.0839411020278931e-01 9.2614423483610153e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 6.5427692607045174e-04</internalNodes>
          <leafValues>
            -1.3909927010536194e-01 3.8889672607183456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 3.9086337201297283e-03</internalNodes>
          <leafValues>
            2.4400977417826653e-02 -2.1318154036998749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 7.6824212446808815e-03</internalNodes>
          <leafValues>
            -2.2177718579769135e-02 2.5378969311714172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 2.4195506703108549e-03</internalNodes>
          <leafValues>
            3.3482689410448074e-02 -1.9975663721561432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 4.6033123508095741e-03</internalNodes>
          <leafValues>
            -4.9531918019056320e-02 1.3225421309471130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 -2.3133575916290283e-02</internalNodes>
          <leafValues>
            2.6346030831336975e-01 -2.2268343716859818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 1.0431297123432159e-03</internalNodes>
          <leafValues>
            -4.2429104447364807e-02 1.3534396886825562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 -1.3977035880088806e-02</internalNodes>
          <leafValues>
            -4.2765265703201294e-01 1.5186688862740993e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 -6.4187899231910706e-02</internalNodes>
          <leafValues>
            -3.0883368849754333e-01 1.9684772938489914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 6.6209427313879132e-04</internalNodes>
          <leafValues>
            -4.2530220001935959e-02 1.3700994849205017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 4.0344730950891972e-03</internalNodes>
          <leafValues>
            1.9004520028829575e-02 -3.0357152223587036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 2.5124251842498779e-02</internalNodes>
          <leafValues>
            1.9569968804717064e-02 -2.7844899892807007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -2.6392515283077955e-03</internalNodes>
          <leafValues>
            1.1259190738201141e-01 -4.8245154321193695e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -4.2138667777180672e-03</internalNodes>
          <leafValues>
            6.8478636443614960e-02 -7.9470761120319366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 3.5845927894115448e-02</internalNodes>
          <leafValues>
            -3.9366621524095535e-02 1.8893086910247803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 -3.7018079310655594e-03</internalNodes>
          <leafValues>
            1.2396495044231415e-01 -4.6175718307495117e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 6.4447503536939621e-03</internalNodes>
          <leafValues>
            1.9365025684237480e-02 -2.8951483964920044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 -1.1886836960911751e-02</internalNodes>
          <leafValues>
            2.9280698299407959e-01 -2.6675611734390259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 1.3053288683295250e-02</internalNodes>
          <leafValues>
            -4.1776891797780991e-02 1.3640084862709045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 -1.1675981804728508e-02</internalNodes>
          <leafValues>
            2.2093343734741211e-01 -2.6396246626973152e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 -3.1458910088986158e-03</internalNodes>
          <leafValues>
            8.8992692530155182e-02 -6.8318769335746765e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 1.2184794992208481e-02</internalNodes>
          <leafValues>
            1.9058287143707275e-02 -4.0195694565773010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 3.1976648606359959e-03</internalNodes>
          <leafValues>
            -5.1300544291734695e-02 1.1446716636419296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -8.1259626895189285e-03</internalNodes>
          <leafValues>
            -9.9078416824340820e-02 5.7725399732589722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 -1.9608575850725174e-02</internalNodes>
          <leafValues>
            -1.2214685231447220e-01 5.0018720328807831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 2.0111063495278358e-03</internalNodes>
          <leafValues>
            5.3549461066722870e-02 -1.4627620577812195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 -3.5642660222947598e-03</internalNodes>
          <leafValues>
            7.3565803468227386e-02 -8.9617699384689331e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 1.2971026822924614e-02</internalNodes>
          <leafValues>
            -4.0814828127622604e-02 1.8189841508865356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 -3.2481318339705467e-03</internalNodes>
          <leafValues>
            -4.1639742255210876e-01 1.5153214335441589e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 -4.4217398390173912e-03</internalNodes>
          <leafValues>
            6.5689288079738617e-02 -8.9107520878314972e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 -6.9682173430919647e-02</internalNodes>
          <leafValues>
            2.8197893500328064e-01 -2.1223431453108788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 2.4331046268343925e-02</internalNodes>
          <leafValues>
            4.0179468691349030e-02 -1.5962994098663330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 8.6288005113601685e-03</internalNodes>
          <leafValues>
            3.8860764354467392e-02 -2.2468259930610657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 1.1739943921566010e-01</internalNodes>
          <leafValues>
            1.7589982599020004e-02 -3.6534047126770020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 5.5204248055815697e-03</internalNodes>
          <leafValues>
            -5.3034801036119461e-02 1.1423043906688690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 -2.0103821530938148e-02</internalNodes>
          <leafValues>
            1.1403788626194000e-01 -5.1940523087978363e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 5.2987500093877316e-03</internalNodes>
          <leafValues>
            1.5971440821886063e-02 -3.5823237895965576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -7.1098515763878822e-03</internalNodes>
          <leafValues>
            -2.1272510290145874e-01 2.5167822837829590e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 2.6020571589469910e-02</internalNodes>
          <leafValues>
            -4.4500537216663361e-02 1.4364945888519287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 1.5300048980861902e-03</internalNodes>
          <leafValues>
            -6.7063793540000916e-02 1.0466627776622772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 -5.1187515258789062e-02</internalNodes>
          <leafValues>
            2.0240144431591034e-01 -2.8775371611118317e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 -2.4574616691097617e-04</internalNodes>
          <leafValues>
            5.7560421526432037e-02 -1.1663097888231277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 5.9335883706808090e-02</internalNodes>
          <leafValues>
            -2.7761515229940414e-02 2.3393081128597260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 -1.1726408265531063e-03</internalNodes>
          <leafValues>
            9.4427615404129028e-02 -6.1826426535844803e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 3.4013286232948303e-02</internalNodes>
          <leafValues>
            1.2502267025411129e-02 -4.5941716432571411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 -5.2740685641765594e-03</internalNodes>
          <leafValues>
            1.0401953011751175e-01 -5.5621694773435593e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 -1.8637571483850479e-02</internalNodes>
          <leafValues>
            2.6273253560066223e-01 -1.8951633945107460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 2.8862510807812214e-03</internalNodes>
          <leafValues>
            -4.2367752641439438e-02 1.3932140171527863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 -9.7444631159305573e-02</internalNodes>
          <leafValues>
            2.4836051464080811e-01 -2.5113912299275398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 2.3332748969551176e-04</internalNodes>
          <leafValues>
            -1.1140683293342590e-01 6.1231847852468491e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 1.8640058115124702e-02</internalNodes>
          <leafValues>
            -1.4926801435649395e-02 3.9282569289207458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 -2.6159957051277161e-03</internalNodes>
          <leafValues>
            -1.5862992405891418e-01 3.5750996321439743e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 3.4546926617622375e-03</internalNodes>
          <leafValues>
            -3.2648626714944839e-02 1.9708000123500824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -2.9352882411330938e-03</internalNodes>
          <leafValues>
            -2.3979614675045013e-01 2.2747503593564034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 -8.0814433749765158e-04</internalNodes>
          <leafValues>
            1.5150175988674164e-01 -3.5587023943662643e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 5.3079342469573021e-03</internalNodes>
          <leafValues>
            2.6426084339618683e-02 -1.9644941389560699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 3.0969019280746579e-04</internalNodes>
          <leafValues>
            -6.2151890248060226e-02 9.3793556094169617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 2.7599469758570194e-03</internalNodes>
          <leafValues>
            4.5934583991765976e-02 -1.6850715875625610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 -2.2780010476708412e-03</internalNodes>
          <leafValues>
            -2.1322110295295715e-01 2.4724936112761497e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 9.3751233071088791e-03</internalNodes>
          <leafValues>
            -3.5433370620012283e-02 1.4501777291297913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -3.9945682510733604e-04</internalNodes>
          <leafValues>
            8.9941568672657013e-02 -8.6158670485019684e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 -1.6114977188408375e-03</internalNodes>
          <leafValues>
            6.1215020716190338e-02 -1.0367770493030548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1501 -3.2803278416395187e-02</internalNodes>
          <leafValues>
            4.0186616778373718e-01 -1.9159393385052681e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 9.9754258990287781e-02</internalNodes>
          <leafValues>
            -1.3585530221462250e-02 3.7115368247032166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 -2.4817720055580139e-02</internalNodes>
          <leafValues>
            1.9958686828613281e-01 -2.5038067251443863e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 6.8247178569436073e-04</internalNodes>
          <leafValues>
            5.8111075311899185e-02 -1.2993589043617249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 -6.7677767947316170e-03</internalNodes>
          <leafValues>
            -2.7182734012603760e-01 2.9081173241138458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 2.4939513206481934e-01</internalNodes>
          <leafValues>
            9.5834806561470032e-03 -6.0229527950286865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 -5.2962414920330048e-03</internalNodes>
          <leafValues>
            1.0944400727748871e-01 -5.7822752743959427e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1508 -4.4116764911450446e-04</internalNodes>
          <leafValues>
            1.0624178498983383e-01 -7.5701102614402771e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 -1.9957844167947769e-02</internalNodes>
          <leafValues>
            -5.6016093492507935e-01 1.1355794034898281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 8.9213456958532333e-03</internalNodes>
          <leafValues>
            -2.4292616173624992e-02 2.2252222895622253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 -8.3672240376472473e-02</internalNodes>
          <leafValues>
            -3.9657756686210632e-01 1.7954129725694656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 1.0166088119149208e-02</internalNodes>
          <leafValues>
            -1.8690096214413643e-02 4.1315570473670959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 2.8333426453173161e-03</internalNodes>
          <leafValues>
            2.3257562890648842e-02 -2.7934601902961731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 3.0173733830451965e-03</internalNodes>
          <leafValues>
            2.4045705795288086e-02 -2.1751703321933746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 -2.8923926874995232e-03</internalNodes>
          <leafValues>
            -2.3139865696430206e-01 2.8620261698961258e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1515 3.0903844162821770e-03</internalNodes>
          <leafValues>
            2.1665746346116066e-02 -2.1977284550666809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1516 1.0888786613941193e-01</internalNodes>
          <leafValues>
            8.3269877359271049e-03 -6.4954769611358643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 6.2467912212014198e-03</internalNodes>
          <leafValues>
            -2.4645067751407623e-02 3.1562146544456482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1517 6.2728682532906532e-03</internalNodes>
          <leafValues>
            2.0736845210194588e-02 -2.5831398367881775e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1518 1.4184096455574036e-01</internalNodes>
          <leafValues>
            1.1415815912187099e-02 -5.4748094081878662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1519 -4.7576542943716049e-02</internalNodes>
          <leafValues>
            -2.4971064925193787e-01 2.1483551710844040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1520 4.3685790151357651e-03</internalNodes>
          <leafValues>
            -6.1970308423042297e-02 9.2922963201999664e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1521 -5.8345243334770203e-02</internalNodes>
          <leafValues>
            4.2600175738334656e-01 -1.3488441705703735e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1522 -5.6203370913863182e-03</internalNodes>
          <leafValues>
            -2.3204670846462250e-01 2.6258112862706184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1523 -1.4373414218425751e-02</internalNodes>
          <leafValues>
            -4.6675440669059753e-01 1.2208018451929092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1524 3.8061873055994511e-03</internalNodes>
          <leafValues>
            -4.5194540172815323e-02 1.3427697122097015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1525 3.8712064269930124e-04</internalNodes>
          <leafValues>
            -5.6217502802610397e-02 1.3175173103809357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1526 -6.8587735295295715e-03</internalNodes>
          <leafValues>
            -3.5547494888305664e-01 1.5410574153065681e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1527 5.1959103439003229e-04</internalNodes>
          <leafValues>
            -4.3810002505779266e-02 1.3566127419471741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1528 4.1212189942598343e-02</internalNodes>
          <leafValues>
            8.2721645012497902e-03 -6.8305832147598267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1529 -1.9035665318369865e-03</internalNodes>
          <leafValues>
            9.2915520071983337e-02 -5.7637311518192291e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1530 1.5311310067772865e-02</internalNodes>
          <leafValues>
            -3.5457652062177658e-02 1.5025925636291504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1531 -3.5345382057130337e-03</internalNodes>
          <leafValues>
            1.8285357952117920e-01 -3.6948703229427338e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>570</maxWeakCount>
      <stageThreshold>-1.4748489856719971e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1532 1.3630069792270660e-01</internalNodes>
          <leafValues>
            -1.7409041523933411e-01 4.7908264398574829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1533 3.9902057498693466e-02</internalNodes>
          <leafValues>
            -2.7542379498481750e-01 2.0736967027187347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1534 6.7506087943911552e-03</internalNodes>
          <leafValues>
            -1.9170609116554260e-01 2.7084225416183472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 1.0731985792517662e-02</internalNodes>
          <leafValues>
            -1.3028669357299805e-01 3.7929016351699829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1535 -4.4685597531497478e-03</internalNodes>
          <leafValues>
            1.5490731596946716e-01 -2.0983099937438965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1536 4.6965805813670158e-03</internalNodes>
          <leafValues>
            -3.3369606733322144e-01 1.0874776542186737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1537 8.4360921755433083e-03</internalNodes>
          <leafValues>
            8.3854004740715027e-02 -3.1549218297004700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1538 7.6087474822998047e-02</internalNodes>
          <leafValues>
            6.7119851708412170e-02 -4.0636810660362244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1539 -1.1657113209366798e-02</internalNodes>
          <leafValues>
            2.7048403024673462e-01 -8.3861410617828369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1540 -2.7214812114834785e-02</internalNodes>
          <leafValues>
            -3.8932850956916809e-01 5.1412764936685562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1541 -4.3883528560400009e-03</internalNodes>
          <leafValues>
            -2.7995842695236206e-01 6.6077508032321930e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1542 -9.9060516804456711e-03</internalNodes>
          <leafValues>
            2.3256433010101318e-01 -9.0916365385055542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1543 4.9288682639598846e-03</internalNodes>
          <leafValues>
            -4.5020449906587601e-02 3.1813877820968628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1544 -3.2536238431930542e-02</internalNodes>
          <leafValues>
            1.7564977705478668e-01 -1.0317041724920273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1545 -4.1858772747218609e-03</internalNodes>
          <leafValues>
            -4.0382570028305054e-01 3.3580984920263290e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1546 1.2688159942626953e-02</internalNodes>
          <leafValues>
            7.7334173023700714e-02 -2.0767664909362793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 2.5663804262876511e-02</internalNodes>
          <leafValues>
            -8.4628254175186157e-02 2.6872122287750244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 -3.6652351263910532e-04</internalNodes>
          <leafValues>
            1.1037079989910126e-01 -1.7190048098564148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1548 5.0186451524496078e-02</internalNodes>
          <leafValues>
            3.8772676140069962e-02 -3.6905786395072937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1549 1.0467975400388241e-02</internalNodes>
          <leafValues>
            5.6364797055721283e-02 -2.7298644185066223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1550 1.0748269036412239e-02</internalNodes>
          <leafValues>
            -6.0370825231075287e-02 2.2455884516239166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1551 -2.2521428763866425e-03</internalNodes>
          <leafValues>
            -3.6489051580429077e-01 3.6422017961740494e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1552 1.6159120714291930e-03</internalNodes>
          <leafValues>
            5.2977398037910461e-02 -2.5786888599395752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1553 -3.1063756905496120e-03</internalNodes>
          <leafValues>
            -2.7153074741363525e-01 4.4478449970483780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1554 -2.4495734833180904e-03</internalNodes>
          <leafValues>
            1.4800716936588287e-01 -7.4632510542869568e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1555 -2.9652058146893978e-03</internalNodes>
          <leafValues>
            1.8224273622035980e-01 -6.2676116824150085e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1556 3.0631078407168388e-03</internalNodes>
          <leafValues>
            4.3526448309421539e-02 -2.9792058467864990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1557 -3.5582103300839663e-03</internalNodes>
          <leafValues>
            -3.7540382146835327e-01 3.6445472389459610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 -3.0393893830478191e-03</internalNodes>
          <leafValues>
            -2.8992450237274170e-01 3.7871159613132477e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1559 -1.5313804149627686e-02</internalNodes>
          <leafValues>
            -4.2427027225494385e-01 2.8152363374829292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1560 5.3221568465232849e-02</internalNodes>
          <leafValues>
            -3.9850894361734390e-02 2.9712665081024170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 7.9135820269584656e-03</internalNodes>
          <leafValues>
            -5.1005296409130096e-02 2.1905119717121124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1561 -1.7256362363696098e-02</internalNodes>
          <leafValues>
            2.7330264449119568e-01 -4.3408609926700592e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1562 5.2842885255813599e-02</internalNodes>
          <leafValues>
            2.3247336968779564e-02 -4.9465525150299072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1563 -6.9189220666885376e-02</internalNodes>
          <leafValues>
            -3.3766308426856995e-01 2.8748959302902222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1564 -4.7761998139321804e-03</internalNodes>
          <leafValues>
            -2.6198866963386536e-01 3.7117082625627518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1565 -2.3020752705633640e-03</internalNodes>
          <leafValues>
            -2.6407149434089661e-01 3.9414085447788239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1566 1.0865004733204842e-03</internalNodes>
          <leafValues>
            -9.3038119375705719e-02 1.0380170494318008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1567 9.8564736545085907e-03</internalNodes>
          <leafValues>
            2.0597010850906372e-02 -4.4608879089355469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1568 3.9890063926577568e-03</internalNodes>
          <leafValues>
            -5.9304770082235336e-02 1.5997876226902008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1569 4.1289487853646278e-03</internalNodes>
          <leafValues>
            2.3126168176531792e-02 -3.7558799982070923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 3.3202352933585644e-03</internalNodes>
          <leafValues>
            -5.1013600081205368e-02 1.7735618352890015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 4.9078417941927910e-03</internalNodes>
          <leafValues>
            -4.5166715979576111e-02 2.4391789734363556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1570 -6.0233093798160553e-02</internalNodes>
          <leafValues>
            2.1194012463092804e-01 -4.5873861759901047e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1571 9.8923314362764359e-04</internalNodes>
          <leafValues>
            -1.6773274540901184e-01 8.3625763654708862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1572 1.8540138378739357e-02</internalNodes>
          <leafValues>
            2.2290201857686043e-02 -4.0429478883743286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1573 4.9862265586853027e-03</internalNodes>
          <leafValues>
            -1.2292703986167908e-01 7.6746776700019836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1574 -5.0034392625093460e-03</internalNodes>
          <leafValues>
            -4.2517074942588806e-01 1.8219947814941406e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -5.0562894903123379e-03</internalNodes>
          <leafValues>
            -2.9505977034568787e-01 2.9159082099795341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1575 -1.1988743208348751e-03</internalNodes>
          <leafValues>
            1.0594083368778229e-01 -8.8338613510131836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1576 3.2785255461931229e-02</internalNodes>
          <leafValues>
            1.9002510234713554e-02 -4.6968120336532593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1577 -6.5040335059165955e-02</internalNodes>
          <leafValues>
            -4.4314795732498169e-01 1.7694110050797462e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1578 4.0414873510599136e-03</internalNodes>
          <leafValues>
            1.8964305520057678e-02 -4.0585345029830933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1579 -6.5586064010858536e-03</internalNodes>
          <leafValues>
            1.1114655435085297e-01 -7.7424518764019012e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1580 -7.0957951247692108e-03</internalNodes>
          <leafValues>
            2.1024508774280548e-01 -6.3881129026412964e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1581 -1.3511353172361851e-02</internalNodes>
          <leafValues>
            -2.7999302744865417e-01 3.1735513359308243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1582 -4.2046075686812401e-03</internalNodes>
          <leafValues>
            -3.5274955630302429e-01 2.1982073783874512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 -2.3211012594401836e-03</internalNodes>
          <leafValues>
            1.3902801275253296e-01 -6.2729187309741974e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 -1.6065998934209347e-03</internalNodes>
          <leafValues>
            1.3825938105583191e-01 -6.8716607987880707e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1584 4.7885561361908913e-03</internalNodes>
          <leafValues>
            3.5638973116874695e-02 -2.4034732580184937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1585 4.0983841754496098e-03</internalNodes>
          <leafValues>
            2.1534759551286697e-02 -3.7650889158248901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1586 -1.9036676734685898e-02</internalNodes>
          <leafValues>
            -2.1949106454849243e-01 3.6026850342750549e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 3.2480739057064056e-02</internalNodes>
          <leafValues>
            2.5234777480363846e-02 -3.0634483695030212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1588 -1.0858877561986446e-02</internalNodes>
          <leafValues>
            2.4324819445610046e-01 -3.1125221401453018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1589 4.0305266156792641e-03</internalNodes>
          <leafValues>
            2.6632813736796379e-02 -3.3757981657981873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1590 4.0598092600703239e-03</internalNodes>
          <leafValues>
            -5.5345553904771805e-02 1.4615811407566071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1591 -3.8930517621338367e-03</internalNodes>
          <leafValues>
            3.1660816073417664e-01 -2.7531530708074570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1592 6.7101120948791504e-03</internalNodes>
          <leafValues>
            2.1061204373836517e-02 -3.9653602242469788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1593 4.6428032219409943e-03</internalNodes>
          <leafValues>
            5.7438500225543976e-02 -1.1954446136951447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1594 1.6316124796867371e-01</internalNodes>
          <leafValues>
            2.2956319153308868e-02 -4.4791099429130554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1595 -3.3629715442657471e-02</internalNodes>
          <leafValues>
            -2.4368180334568024e-01 3.1546264886856079e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1596 -5.6792898103594780e-03</internalNodes>
          <leafValues>
            -3.2594904303550720e-01 2.0950920879840851e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 2.6885422412306070e-03</internalNodes>
          <leafValues>
            -4.3172236531972885e-02 1.6532790660858154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -4.6108053065836430e-03</internalNodes>
          <leafValues>
            1.8023779988288879e-01 -6.7110285162925720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1597 4.4363141059875488e-01</internalNodes>
          <leafValues>
            -1.8148781731724739e-02 4.4064643979072571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1598 3.5031631588935852e-02</internalNodes>
          <leafValues>
            2.5946462526917458e-02 -3.0241918563842773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -2.1966576576232910e-02</internalNodes>
          <leafValues>
            2.5613623857498169e-01 -2.9643109068274498e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1599 8.9217752218246460e-02</internalNodes>
          <leafValues>
            -3.5068519413471222e-02 2.1911799907684326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1600 3.9005048573017120e-02</internalNodes>
          <leafValues>
            -5.5741906166076660e-02 1.4527818560600281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1601 -9.4123400747776031e-02</internalNodes>
          <leafValues>
            1.8373000621795654e-01 -3.9613690227270126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1602 1.1239793151617050e-02</internalNodes>
          <leafValues>
            -3.2825935631990433e-02 2.3136125504970551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1603 -6.4657693728804588e-03</internalNodes>
          <leafValues>
            -2.4612243473529816e-01 3.0159313231706619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1604 8.8092744350433350e-02</internalNodes>
          <leafValues>
            -2.5181917473673820e-02 2.9503121972084045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1605 -1.7715310677886009e-03</internalNodes>
          <leafValues>
            2.2897072136402130e-01 -3.4358367323875427e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1606 -2.1718725562095642e-02</internalNodes>
          <leafValues>
            -2.4839766323566437e-01 2.7972448617219925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1607 -1.8819209071807563e-04</internalNodes>
          <leafValues>
            6.7604929208755493e-02 -1.1005149036645889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1608 1.1153934523463249e-02</internalNodes>
          <leafValues>
            -5.8377679437398911e-02 1.1829425394535065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 4.5034578070044518e-03</internalNodes>
          <leafValues>
            2.2763850167393684e-02 -3.3159536123275757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 -2.4283593520522118e-03</internalNodes>
          <leafValues>
            -2.2643479704856873e-01 3.1527802348136902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 4.4428883120417595e-03</internalNodes>
          <leafValues>
            -3.9108660072088242e-02 1.9043016433715820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1610 -1.3818687293678522e-03</internalNodes>
          <leafValues>
            1.2354978173971176e-01 -6.1823837459087372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1611 -4.0815924294292927e-03</internalNodes>
          <leafValues>
            -2.5023034214973450e-01 2.6180775836110115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1612 -9.1938842087984085e-03</internalNodes>
          <leafValues>
            -3.1711888313293457e-01 1.9382175058126450e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1613 -1.0275593027472496e-02</internalNodes>
          <leafValues>
            3.0126914381980896e-01 -2.1199105307459831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1614 -5.2146182861179113e-04</internalNodes>
          <leafValues>
            6.1636690050363541e-02 -1.0211703926324844e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1615 7.4596209451556206e-03</internalNodes>
          <leafValues>
            2.9032805934548378e-02 -2.4591174721717834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1616 -1.1167645454406738e-02</internalNodes>
          <leafValues>
            -1.4381870627403259e-01 4.6633765101432800e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 5.4304013028740883e-03</internalNodes>
          <leafValues>
            -4.8646017909049988e-02 1.3951805233955383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1617 -4.4931573793292046e-03</internalNodes>
          <leafValues>
            1.2887823581695557e-01 -5.0796262919902802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1618 -5.6788166984915733e-03</internalNodes>
          <leafValues>
            -2.7548420429229736e-01 2.3896116763353348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1619 -6.9767626700922847e-04</internalNodes>
          <leafValues>
            1.2774769961833954e-01 -5.7445090264081955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1620 2.5531402789056301e-03</internalNodes>
          <leafValues>
            5.0331242382526398e-02 -1.4669647812843323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1621 1.5286967391148210e-03</internalNodes>
          <leafValues>
            3.2850269228219986e-02 -1.9219975173473358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1622 -2.6848490815609694e-03</internalNodes>
          <leafValues>
            1.4909498393535614e-01 -4.5304927974939346e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1623 -2.1422184072434902e-03</internalNodes>
          <leafValues>
            1.4005875587463379e-01 -4.8553053289651871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1624 -6.8678576499223709e-03</internalNodes>
          <leafValues>
            -2.3099642992019653e-01 4.3467946350574493e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1625 9.5551479607820511e-03</internalNodes>
          <leafValues>
            3.1236432492733002e-02 -2.0945039391517639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1626 3.8119726814329624e-03</internalNodes>
          <leafValues>
            2.3892492055892944e-02 -2.6525339484214783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1627 1.6377728898078203e-03</internalNodes>
          <leafValues>
            -4.8817180097103119e-02 1.3250598311424255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1628 -2.8839573264122009e-02</internalNodes>
          <leafValues>
            1.7886441946029663e-01 -3.6388918757438660e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 8.8456347584724426e-03</internalNodes>
          <leafValues>
            -3.5193648189306259e-02 2.0772044360637665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1629 -1.5129246748983860e-03</internalNodes>
          <leafValues>
            1.1058115214109421e-01 -6.4449071884155273e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 3.7857964634895325e-03</internalNodes>
          <leafValues>
            2.6419838890433311e-02 -2.6865008473396301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1630 8.4863185882568359e-02</internalNodes>
          <leafValues>
            1.4471846632659435e-02 -4.0952488780021667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 -5.3983051329851151e-03</internalNodes>
          <leafValues>
            1.5986244380474091e-01 -4.5453514903783798e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1631 -4.3253791518509388e-03</internalNodes>
          <leafValues>
            -3.0121278762817383e-01 2.2033933550119400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1632 -5.5065099149942398e-04</internalNodes>
          <leafValues>
            8.9050121605396271e-02 -9.5135457813739777e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1633 -5.5951094254851341e-03</internalNodes>
          <leafValues>
            2.1968038380146027e-01 -2.9755914583802223e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1634 -4.8039192333817482e-03</internalNodes>
          <leafValues>
            -3.1351140141487122e-01 2.3496314883232117e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1635 -1.7741896212100983e-02</internalNodes>
          <leafValues>
            3.6238139867782593e-01 -1.8402086570858955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 3.6697867326438427e-03</internalNodes>
          <leafValues>
            2.0440097898244858e-02 -3.2302004098892212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1636 3.7872649729251862e-02</internalNodes>
          <leafValues>
            -3.6710221320390701e-02 1.8294100463390350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1637 4.3501420877873898e-03</internalNodes>
          <leafValues>
            2.5216495618224144e-02 -2.9068401455879211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1638 9.6602730453014374e-02</internalNodes>
          <leafValues>
            2.0097931846976280e-02 -3.8946199417114258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1639 -8.8673621416091919e-02</internalNodes>
          <leafValues>
            2.8503704071044922e-01 -3.1103065237402916e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 -7.0295277982950211e-03</internalNodes>
          <leafValues>
            2.1252927184104919e-01 -3.1551726162433624e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1640 3.0260500498116016e-03</internalNodes>
          <leafValues>
            4.2093612253665924e-02 -1.6877783834934235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1641 4.5084534212946892e-03</internalNodes>
          <leafValues>
            2.4454530328512192e-02 -2.5249433517456055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1642 -5.9329979121685028e-03</internalNodes>
          <leafValues>
            5.1975242793560028e-02 -1.0900989174842834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1643 -7.8464280813932419e-03</internalNodes>
          <leafValues>
            -3.2661759853363037e-01 1.9905991852283478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 2.7617886662483215e-03</internalNodes>
          <leafValues>
            -3.9422910660505295e-02 1.5555651485919952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1644 -6.7011825740337372e-02</internalNodes>
          <leafValues>
            -2.4335937201976776e-01 2.6738051325082779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1645 9.1332606971263885e-03</internalNodes>
          <leafValues>
            2.1541554480791092e-02 -2.7018138766288757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1646 3.5512410104274750e-03</internalNodes>
          <leafValues>
            5.3857933729887009e-02 -1.2554125487804413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1647 -9.1128991916775703e-03</internalNodes>
          <leafValues>
            8.1740282475948334e-02 -7.8531548380851746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 7.4650859460234642e-03</internalNodes>
          <leafValues>
            -5.3780347108840942e-02 1.6015328466892242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1648 1.3442242518067360e-02</internalNodes>
          <leafValues>
            2.5300515815615654e-02 -2.8977000713348389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -7.2339079342782497e-03</internalNodes>
          <leafValues>
            1.3244165480136871e-01 -4.7818604856729507e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1649 1.7486447468400002e-02</internalNodes>
          <leafValues>
            -3.6041304469108582e-02 1.7140147089958191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1650 1.5562010230496526e-03</internalNodes>
          <leafValues>
            -6.6489867866039276e-02 9.8727971315383911e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1651 9.3634682707488537e-04</internalNodes>
          <leafValues>
            -5.1166456192731857e-02 1.0635399818420410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1652 7.4284784495830536e-02</internalNodes>
          <leafValues>
            -5.9870094060897827e-02 1.1162281036376953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1653 6.7773889750242233e-03</internalNodes>
          <leafValues>
            3.9268437772989273e-02 -1.7964409291744232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1654 3.6198282614350319e-03</internalNodes>
          <leafValues>
            -4.0133919566869736e-02 2.2135888040065765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1655 1.7134848982095718e-02</internalNodes>
          <leafValues>
            1.5709972009062767e-02 -4.0423527359962463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1656 1.0437632445245981e-03</internalNodes>
          <leafValues>
            -1.1631023883819580e-01 5.1454868167638779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -4.0149148553609848e-03</internalNodes>
          <leafValues>
            -2.4012646079063416e-01 3.0586186796426773e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1657 1.1115925386548042e-02</internalNodes>
          <leafValues>
            -2.0435361191630363e-02 3.0819621682167053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1658 -9.4421997666358948e-02</internalNodes>
          <leafValues>
            -2.0177312195301056e-01 2.9047867283225060e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1659 -3.9592040702700615e-03</internalNodes>
          <leafValues>
            -1.9834791123867035e-01 3.0215928331017494e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1660 -3.0068023130297661e-02</internalNodes>
          <leafValues>
            1.7982798814773560e-01 -4.0447462350130081e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1661 2.5587324053049088e-02</internalNodes>
          <leafValues>
            -5.5313639342784882e-02 1.0932949930429459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1662 2.5500405579805374e-02</internalNodes>
          <leafValues>
            2.4416716769337654e-02 -2.9342806339263916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1663 2.1422079298645258e-03</internalNodes>
          <leafValues>
            3.8001041859388351e-02 -1.5935015678405762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1664 2.7484748512506485e-02</internalNodes>
          <leafValues>
            -2.5645960122346878e-02 2.2991274297237396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 1.8610490951687098e-03</internalNodes>
          <leafValues>
            -5.3473435342311859e-02 1.0222108662128448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 2.0323093049228191e-03</internalNodes>
          <leafValues>
            -6.9525361061096191e-02 1.0541073977947235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1665 4.0685203857719898e-03</internalNodes>
          <leafValues>
            -9.5375359058380127e-02 6.3441082835197449e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1666 -5.8775179088115692e-02</internalNodes>
          <leafValues>
            -3.6203750967979431e-01 1.5911074355244637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1667 -3.9890664629638195e-04</internalNodes>
          <leafValues>
            7.7738240361213684e-02 -8.2914866507053375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1668 2.7498066425323486e-01</internalNodes>
          <leafValues>
            -2.2586178034543991e-02 2.7041399478912354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1669 6.5093631856143475e-03</internalNodes>
          <leafValues>
            -4.4564135372638702e-02 1.4015860855579376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1670 -7.8626703470945358e-03</internalNodes>
          <leafValues>
            1.0759346932172775e-01 -5.9279028326272964e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1671 -2.8337200637906790e-03</internalNodes>
          <leafValues>
            1.5374870598316193e-01 -3.5220704972743988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1672 -1.5842060092836618e-03</internalNodes>
          <leafValues>
            5.3239274770021439e-02 -1.0902010649442673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1673 -1.4212622307240963e-02</internalNodes>
          <leafValues>
            -3.9435279369354248e-01 1.3096312060952187e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1674 -6.3280048780143261e-03</internalNodes>
          <leafValues>
            2.0353648066520691e-01 -3.4409489482641220e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1675 2.3287009447813034e-02</internalNodes>
          <leafValues>
            2.2027881816029549e-02 -2.7303329110145569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1676 -5.3391586989164352e-03</internalNodes>
          <leafValues>
            1.9521605968475342e-01 -2.8892295435070992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1677 1.0212128981947899e-02</internalNodes>
          <leafValues>
            2.4701368063688278e-02 -2.2256506979465485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1678 -3.6700889468193054e-02</internalNodes>
          <leafValues>
            3.3942934870719910e-01 -1.6560582444071770e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1679 -6.5960176289081573e-04</internalNodes>
          <leafValues>
            7.4316620826721191e-02 -9.0185433626174927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1680 -5.1405653357505798e-02</internalNodes>
          <leafValues>
            -2.5914081931114197e-01 2.3385772481560707e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1681 1.7603676766157150e-02</internalNodes>
          <leafValues>
            1.4261309988796711e-02 -4.0608829259872437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1682 3.6713550798594952e-03</internalNodes>
          <leafValues>
            -6.6465251147747040e-02 9.5174804329872131e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1683 -3.3843657001852989e-03</internalNodes>
          <leafValues>
            2.0477350056171417e-01 -3.5053413361310959e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1684 2.9922341927886009e-03</internalNodes>
          <leafValues>
            -8.6751714348793030e-02 7.9254984855651855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 8.4577072411775589e-03</internalNodes>
          <leafValues>
            -4.8680476844310760e-02 1.1267127096652985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1685 7.2533702477812767e-03</internalNodes>
          <leafValues>
            -3.0969480052590370e-02 1.8481805920600891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1686 5.0767147913575172e-03</internalNodes>
          <leafValues>
            1.6294555738568306e-02 -3.5087502002716064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1687 -1.3155374675989151e-02</internalNodes>
          <leafValues>
            -2.5745409727096558e-01 1.9913759082555771e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1688 1.3827068731188774e-02</internalNodes>
          <leafValues>
            -6.3171401619911194e-02 8.9463613927364349e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1689 4.1987742297351360e-03</internalNodes>
          <leafValues>
            1.9501188769936562e-02 -3.1198477745056152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1690 -1.5264471294358373e-03</internalNodes>
          <leafValues>
            1.0860440135002136e-01 -4.9504138529300690e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1691 -1.5690945088863373e-02</internalNodes>
          <leafValues>
            -4.2761716246604919e-01 1.3806586153805256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1692 -3.9391766767948866e-04</internalNodes>
          <leafValues>
            7.8119821846485138e-02 -8.5013344883918762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 -1.9207101315259933e-02</internalNodes>
          <leafValues>
            -2.5438204407691956e-01 1.9446080550551414e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1694 1.8982656765729189e-03</internalNodes>
          <leafValues>
            3.0120566487312317e-02 -2.2202214598655701e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1695 1.8171619158238173e-03</internalNodes>
          <leafValues>
            -4.0594417601823807e-02 1.5444354712963104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1696 -2.2139973938465118e-02</internalNodes>
          <leafValues>
            2.3306587338447571e-01 -2.2523691877722740e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1697 -3.7536144256591797e-02</internalNodes>
          <leafValues>
            -3.8181707262992859e-01 1.5443867072463036e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1698 -2.1884683519601822e-03</internalNodes>
          <leafValues>
            -1.3800898194313049e-01 3.7877824157476425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1699 -1.3498976826667786e-02</internalNodes>
          <leafValues>
            -6.8856585025787354e-01 8.8868336752057076e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1700 -6.5214931964874268e-03</internalNodes>
          <leafValues>
            1.2184675037860870e-01 -4.9213863909244537e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1701 -1.6392630059272051e-03</internalNodes>
          <leafValues>
            1.6454492509365082e-01 -3.7208467721939087e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1702 3.9643239229917526e-02</internalNodes>
          <leafValues>
            1.1854394339025021e-02 -5.2496111392974854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1703 -4.1567012667655945e-03</internalNodes>
          <leafValues>
            -1.5373428165912628e-01 3.5312362015247345e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1704 3.1709438189864159e-03</internalNodes>
          <leafValues>
            1.6854092478752136e-02 -3.2005164027214050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1705 6.9897517096251249e-04</internalNodes>
          <leafValues>
            -4.3342422693967819e-02 1.2835566699504852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1706 1.6574550420045853e-02</internalNodes>
          <leafValues>
            -2.3236075416207314e-02 2.1481578052043915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1707 -3.3519649878144264e-03</internalNodes>
          <leafValues>
            5.6230723857879639e-02 -9.2535741627216339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1708 -1.1127381585538387e-03</internalNodes>
          <leafValues>
            6.5437532961368561e-02 -9.2381261289119720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1709 3.2832205295562744e-02</internalNodes>
          <leafValues>
            -2.1012132987380028e-02 2.4051831662654877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1710 -6.3019404187798500e-03</internalNodes>
          <leafValues>
            -2.4096989631652832e-01 2.5474796071648598e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1711 4.8092633485794067e-02</internalNodes>
          <leafValues>
            2.0600693300366402e-02 -2.6907989382743835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 -2.0566880702972412e-03</internalNodes>
          <leafValues>
            1.7780083417892456e-01 -3.0954701825976372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1712 -7.4226129800081253e-03</internalNodes>
          <leafValues>
            2.7970200777053833e-01 -1.8122361972928047e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1713 -1.5773036284372211e-04</internalNodes>
          <leafValues>
            -8.3236575126647949e-02 7.2665557265281677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1714 4.1148168966174126e-03</internalNodes>
          <leafValues>
            -6.6157497465610504e-02 9.1661483049392700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1715 1.4329826831817627e-01</internalNodes>
          <leafValues>
            1.6047773882746696e-02 -3.7163120508193970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1716 -1.5022159554064274e-02</internalNodes>
          <leafValues>
            1.3445675373077393e-01 -4.3376818299293518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1717 6.3343686051666737e-03</internalNodes>
          <leafValues>
            1.5181987546384335e-02 -3.6751088500022888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1718 4.2418777942657471e-02</internalNodes>
          <leafValues>
            -4.3910924345254898e-02 1.3298948109149933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1719 -6.0071824118494987e-03</internalNodes>
          <leafValues>
            -5.2041047811508179e-01 1.3597613200545311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1720 4.8971762880682945e-03</internalNodes>
          <leafValues>
            3.8358777761459351e-02 -1.3613228499889374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1721 8.3424327895045280e-03</internalNodes>
          <leafValues>
            2.5431137531995773e-02 -2.2497269511222839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1722 7.1113584563136101e-03</internalNodes>
          <leafValues>
            -5.5807620286941528e-02 1.0456252098083496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1723 -6.1269262805581093e-03</internalNodes>
          <leafValues>
            2.3985652625560760e-01 -2.1135082468390465e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1724 1.0147169232368469e-02</internalNodes>
          <leafValues>
            1.7112709581851959e-02 -3.2391402125358582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1725 4.3249083682894707e-03</internalNodes>
          <leafValues>
            -7.3168680071830750e-02 7.6216623187065125e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1726 -1.4122198335826397e-03</internalNodes>
          <leafValues>
            1.0724990814924240e-01 -5.4538886994123459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1727 7.5104944407939911e-03</internalNodes>
          <leafValues>
            2.5231763720512390e-02 -2.2464039921760559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1728 -6.7440569400787354e-03</internalNodes>
          <leafValues>
            -1.2347555905580521e-01 4.6929463744163513e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1729 1.8671456724405289e-02</internalNodes>
          <leafValues>
            -1.7243847250938416e-02 3.0196318030357361e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1730 1.3700452446937561e-01</internalNodes>
          <leafValues>
            2.1791933104395866e-02 -2.8384894132614136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1731 -9.8892077803611755e-02</internalNodes>
          <leafValues>
            -5.1168078184127808e-01 9.7728082910180092e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1732 6.2264865264296532e-03</internalNodes>
          <leafValues>
            -3.6196779459714890e-02 1.4806996285915375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1733 -1.3458663597702980e-02</internalNodes>
          <leafValues>
            -2.4821983277797699e-01 2.2281549870967865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1734 -7.4467182159423828e-02</internalNodes>
          <leafValues>
            -3.9893069863319397e-01 1.3204989954829216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1735 -1.8162112683057785e-02</internalNodes>
          <leafValues>
            1.7391906678676605e-01 -3.5975694656372070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1736 2.0091138780117035e-02</internalNodes>
          <leafValues>
            1.8784750252962112e-02 -2.6788711547851562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1737 -7.4182930402457714e-03</internalNodes>
          <leafValues>
            1.8185681104660034e-01 -2.7596969157457352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1738 2.4321824312210083e-01</internalNodes>
          <leafValues>
            -1.5402228571474552e-02 3.9362430572509766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1739 1.5812696889042854e-02</internalNodes>
          <leafValues>
            1.6920667141675949e-02 -3.6577707529067993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1740 9.4169460237026215e-02</internalNodes>
          <leafValues>
            -2.7275580912828445e-02 3.1790110468864441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1741 1.7048621177673340e-01</internalNodes>
          <leafValues>
            -2.8248419985175133e-02 1.9513480365276337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1742 -7.1103628724813461e-03</internalNodes>
          <leafValues>
            1.3825355470180511e-01 -4.4646367430686951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 1.4732426498085260e-03</internalNodes>
          <leafValues>
            3.7109050899744034e-02 -1.4897523820400238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1743 1.4670842792838812e-03</internalNodes>
          <leafValues>
            -3.6638982594013214e-02 1.6376239061355591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1744 1.2432603165507317e-02</internalNodes>
          <leafValues>
            -2.0852953195571899e-02 2.6581767201423645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1745 4.6395710669457912e-03</internalNodes>
          <leafValues>
            2.5227524340152740e-02 -2.3855350911617279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1746 3.2222621142864227e-02</internalNodes>
          <leafValues>
            2.0536364987492561e-02 -2.8810787200927734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1747 1.9442326156422496e-03</internalNodes>
          <leafValues>
            -4.7844942659139633e-02 1.1919481307268143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 -4.3534836731851101e-03</internalNodes>
          <leafValues>
            1.3622093200683594e-01 -4.6790633350610733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1748 1.0265807621181011e-02</internalNodes>
          <leafValues>
            1.6917686909437180e-02 -3.1365165114402771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1749 -2.0192237570881844e-03</internalNodes>
          <leafValues>
            -1.0397168993949890e-01 5.0776619464159012e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1750 5.9391893446445465e-03</internalNodes>
          <leafValues>
            -1.8660835921764374e-02 2.9883027076721191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1751 -6.6481614485383034e-03</internalNodes>
          <leafValues>
            -2.8704985976219177e-01 2.0004462450742722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1752 2.6893872767686844e-02</internalNodes>
          <leafValues>
            3.2314583659172058e-02 -1.6180551052093506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1753 -4.5104119926691055e-03</internalNodes>
          <leafValues>
            -2.0518611371517181e-01 2.5732994079589844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1754 -8.5283163934946060e-03</internalNodes>
          <leafValues>
            9.3589782714843750e-02 -5.4544411599636078e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1755 -1.6213781200349331e-03</internalNodes>
          <leafValues>
            1.0820001363754272e-01 -4.2879011482000351e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1756 2.6166387833654881e-03</internalNodes>
          <leafValues>
            -3.5767775028944016e-02 1.4727883040904999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1757 3.5845967940986156e-03</internalNodes>
          <leafValues>
            1.8057495355606079e-02 -2.7068606019020081e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1758 3.8398210890591145e-03</internalNodes>
          <leafValues>
            5.5304829031229019e-02 -9.7798645496368408e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1759 1.9281573593616486e-02</internalNodes>
          <leafValues>
            -1.9537374377250671e-02 2.4509951472282410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1760 -2.9717972502112389e-02</internalNodes>
          <leafValues>
            1.4190603792667389e-01 -3.8086958229541779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 -2.4090867489576340e-02</internalNodes>
          <leafValues>
            -7.9044467210769653e-01 7.8923748806118965e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 1.2817069888114929e-02</internalNodes>
          <leafValues>
            1.1401508003473282e-02 -4.5014989376068115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1762 2.8123343363404274e-03</internalNodes>
          <leafValues>
            -3.6286130547523499e-02 1.6385956108570099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1763 4.9040140584111214e-04</internalNodes>
          <leafValues>
            -5.5856641381978989e-02 1.0404834896326065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1764 -8.7209121556952596e-04</internalNodes>
          <leafValues>
            7.0588946342468262e-02 -7.7984906733036041e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 -3.0446997843682766e-03</internalNodes>
          <leafValues>
            -2.2312775254249573e-01 2.2463383153080940e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1765 -1.7434384208172560e-03</internalNodes>
          <leafValues>
            -1.7821915447711945e-01 2.8400391340255737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1766 -1.5217005275189877e-03</internalNodes>
          <leafValues>
            1.0306387394666672e-01 -5.3506914526224136e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1767 2.4360476527363062e-03</internalNodes>
          <leafValues>
            -6.7628517746925354e-02 7.8429490327835083e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1768 -4.0221679955720901e-03</internalNodes>
          <leafValues>
            1.8019014596939087e-01 -2.8096968308091164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1769 3.8914282340556383e-03</internalNodes>
          <leafValues>
            2.4324338883161545e-02 -2.0456729829311371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1770 -1.6309561207890511e-02</internalNodes>
          <leafValues>
            -1.5465445816516876e-01 3.3341076225042343e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1771 4.6751430630683899e-01</internalNodes>
          <leafValues>
            -2.6235369965434074e-02 2.1014732122421265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1772 2.9097567312419415e-03</internalNodes>
          <leafValues>
            1.8966555595397949e-02 -2.7252474427223206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1773 6.4954035915434361e-03</internalNodes>
          <leafValues>
            -2.8312783688306808e-02 1.8036551773548126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1774 -6.1765415593981743e-03</internalNodes>
          <leafValues>
            6.8346172571182251e-02 -6.5317355096340179e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1775 -1.3463708572089672e-02</internalNodes>
          <leafValues>
            -2.2997710108757019e-01 2.8206078335642815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1776 3.2028581947088242e-02</internalNodes>
          <leafValues>
            -2.7380360290408134e-02 2.1822439134120941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1777 -9.4321146607398987e-03</internalNodes>
          <leafValues>
            -2.4073222279548645e-01 2.3968702182173729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1778 -9.2857728304807097e-05</internalNodes>
          <leafValues>
            4.3451435863971710e-02 -2.0983394980430603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1779 -3.6391527391970158e-03</internalNodes>
          <leafValues>
            1.1577324569225311e-01 -5.1737971603870392e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1780 3.3438675105571747e-02</internalNodes>
          <leafValues>
            2.1864930167794228e-02 -2.3188868165016174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1781 1.8118239939212799e-02</internalNodes>
          <leafValues>
            -1.7387557774782181e-02 3.8347601890563965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1782 9.0586058795452118e-03</internalNodes>
          <leafValues>
            -3.9703309535980225e-02 1.2029176950454712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1783 5.2422829903662205e-03</internalNodes>
          <leafValues>
            3.0095510184764862e-02 -1.9340759515762329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1784 4.6142928302288055e-02</internalNodes>
          <leafValues>
            -1.7339427024126053e-02 2.9885420203208923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1785 5.1116547547280788e-04</internalNodes>
          <leafValues>
            -7.4974864721298218e-02 7.0864960551261902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1786 -2.1624526008963585e-02</internalNodes>
          <leafValues>
            -3.9109396934509277e-01 1.3115503825247288e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1787 -1.6998865175992250e-03</internalNodes>
          <leafValues>
            -1.6616322100162506e-01 3.3823292702436447e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1788 9.1976244002580643e-03</internalNodes>
          <leafValues>
            1.2065693736076355e-02 -4.0707862377166748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1789 1.2752306647598743e-03</internalNodes>
          <leafValues>
            -3.0693283304572105e-02 1.7531314492225647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 5.0786309875547886e-03</internalNodes>
          <leafValues>
            1.8324576318264008e-02 -2.9609769582748413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1790 -5.2347034215927124e-04</internalNodes>
          <leafValues>
            6.9989241659641266e-02 -6.2755160033702850e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1791 -1.5825070440769196e-02</internalNodes>
          <leafValues>
            2.4486525356769562e-01 -2.2044135257601738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1792 -2.8720309492200613e-03</internalNodes>
          <leafValues>
            -1.8489599227905273e-01 2.5535099208354950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1793 -2.2675152868032455e-03</internalNodes>
          <leafValues>
            -1.5817175805568695e-01 2.7924230322241783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1794 -2.3151165805757046e-03</internalNodes>
          <leafValues>
            9.1339290142059326e-02 -5.0959356129169464e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1795 -4.1381904156878591e-04</internalNodes>
          <leafValues>
            6.6231161355972290e-02 -6.7290715873241425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1796 6.0550933703780174e-03</internalNodes>
          <leafValues>
            1.9543442875146866e-02 -2.8356844186782837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1797 1.1235666461288929e-03</internalNodes>
          <leafValues>
            -3.7840418517589569e-02 1.2722343206405640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1798 3.4790195059031248e-03</internalNodes>
          <leafValues>
            -7.0743963122367859e-02 8.1792846322059631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1799 -7.8469384461641312e-03</internalNodes>
          <leafValues>
            1.9459982216358185e-01 -2.9728582128882408e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1800 3.3285413519479334e-04</internalNodes>
          <leafValues>
            -8.2390822470188141e-02 6.8675890564918518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1801 -7.7483286149799824e-03</internalNodes>
          <leafValues>
            -3.1067150831222534e-01 1.4872663654386997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1802 -3.1691738404333591e-03</internalNodes>
          <leafValues>
            -2.3534356057643890e-01 1.8663614988327026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1803 -4.7126431018114090e-03</internalNodes>
          <leafValues>
            1.1567770689725876e-01 -3.6438148468732834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1804 1.0991974174976349e-01</internalNodes>
          <leafValues>
            1.9492622464895248e-02 -2.9118636250495911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1805 -4.4556677341461182e-02</internalNodes>
          <leafValues>
            -3.6764174699783325e-01 1.1901759542524815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 4.3753907084465027e-03</internalNodes>
          <leafValues>
            -2.8292631730437279e-02 1.5362401306629181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1806 -1.0273973457515240e-03</internalNodes>
          <leafValues>
            -1.0216803103685379e-01 4.1842680424451828e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1807 -3.8133005728013813e-04</internalNodes>
          <leafValues>
            6.0847330838441849e-02 -8.2204535603523254e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1808 -8.2295667380094528e-03</internalNodes>
          <leafValues>
            2.5237536430358887e-01 -1.9635941833257675e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1809 -6.5867286175489426e-03</internalNodes>
          <leafValues>
            -2.9211953282356262e-01 1.7806272953748703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1810 6.4089009538292885e-03</internalNodes>
          <leafValues>
            3.2454952597618103e-02 -1.2947680056095123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1811 -5.2703190594911575e-03</internalNodes>
          <leafValues>
            5.3289219737052917e-02 -8.5062481462955475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1812 8.5471853613853455e-02</internalNodes>
          <leafValues>
            -2.0342404022812843e-02 2.6744768023490906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1813 2.7561783790588379e-03</internalNodes>
          <leafValues>
            1.8156878650188446e-02 -2.7066099643707275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1814 -8.2244090735912323e-03</internalNodes>
          <leafValues>
            6.6212490200996399e-02 -8.2082808017730713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1815 9.5398514531552792e-04</internalNodes>
          <leafValues>
            -2.8896862640976906e-02 1.7091622948646545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1816 -1.4476319774985313e-03</internalNodes>
          <leafValues>
            4.8416502773761749e-02 -9.5532126724720001e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 1.8540808232501149e-03</internalNodes>
          <leafValues>
            -4.1285511106252670e-02 1.2556155025959015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 1.4762835577130318e-02</internalNodes>
          <leafValues>
            2.9696263372898102e-02 -1.8104481697082520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1817 -1.1288800742477179e-03</internalNodes>
          <leafValues>
            -1.9710117578506470e-01 2.3455016314983368e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1818 -1.4165793545544147e-03</internalNodes>
          <leafValues>
            1.2070814520120621e-01 -3.9646398276090622e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1819 -1.4596879482269287e-02</internalNodes>
          <leafValues>
            1.7017607390880585e-01 -3.0506433919072151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1820 -9.8421545699238777e-03</internalNodes>
          <leafValues>
            2.3473559319972992e-01 -2.1611418575048447e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1821 9.4464118592441082e-04</internalNodes>
          <leafValues>
            -9.2686213552951813e-02 5.7313222438097000e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1822 4.3822608888149261e-02</internalNodes>
          <leafValues>
            2.6454450562596321e-02 -2.0287369191646576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1823 -1.7501455731689930e-03</internalNodes>
          <leafValues>
            1.3465404510498047e-01 -3.8717243820428848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1824 1.0525513440370560e-02</internalNodes>
          <leafValues>
            1.0144402272999287e-02 -5.3016638755798340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1825 -5.8086350327357650e-04</internalNodes>
          <leafValues>
            8.9827895164489746e-02 -5.8176595717668533e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1826 2.2237855941057205e-02</internalNodes>
          <leafValues>
            -2.7104891836643219e-02 1.8666432797908783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1827 2.5603356771171093e-03</internalNodes>
          <leafValues>
            -5.5065963417291641e-02 9.0392015874385834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1828 -2.2253168746829033e-02</internalNodes>
          <leafValues>
            2.3980733752250671e-01 -2.9042929410934448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 -3.5176607780158520e-03</internalNodes>
          <leafValues>
            -4.0308952331542969e-01 1.6037307679653168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1829 -7.0102410390973091e-03</internalNodes>
          <leafValues>
            -2.1218906342983246e-01 2.5988925248384476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1830 2.3164772428572178e-03</internalNodes>
          <leafValues>
            -4.0086563676595688e-02 1.2692020833492279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1831 -1.0757166892290115e-02</internalNodes>
          <leafValues>
            -1.8795488774776459e-01 2.7453912422060966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1832 -2.3181508295238018e-03</internalNodes>
          <leafValues>
            7.7131703495979309e-02 -6.1830647289752960e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1833 2.1197558380663395e-03</internalNodes>
          <leafValues>
            -2.5061653926968575e-02 1.8382874131202698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1834 -3.3817044459283352e-03</internalNodes>
          <leafValues>
            -2.2801133990287781e-01 2.1488690748810768e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1835 -2.3462348617613316e-03</internalNodes>
          <leafValues>
            1.8544375896453857e-01 -2.6310399174690247e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1836 -5.2916370332241058e-03</internalNodes>
          <leafValues>
            -3.5968694090843201e-01 1.3632886111736298e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1837 -1.0605344548821449e-02</internalNodes>
          <leafValues>
            -2.8795266151428223e-01 1.5323883853852749e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1838 -4.0324861183762550e-03</internalNodes>
          <leafValues>
            -3.1140640377998352e-01 1.5289381146430969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1839 2.1104966290295124e-03</internalNodes>
          <leafValues>
            -4.9524676054716110e-02 9.1906264424324036e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1840 -1.9832208752632141e-02</internalNodes>
          <leafValues>
            1.2440823018550873e-01 -4.3187964707612991e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1841 2.1880818530917168e-02</internalNodes>
          <leafValues>
            -2.5584809482097626e-02 2.3206384479999542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1842 -1.4899033121764660e-02</internalNodes>
          <leafValues>
            -2.7128985524177551e-01 1.7901932820677757e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1843 -3.4280776977539062e-02</internalNodes>
          <leafValues>
            2.2847303748130798e-01 -2.0557733252644539e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1844 6.0347998514771461e-03</internalNodes>
          <leafValues>
            -2.5399994105100632e-02 1.8955925107002258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1845 -8.8275382295250893e-03</internalNodes>
          <leafValues>
            2.3728987574577332e-01 -1.9875198602676392e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1846 -3.5391864366829395e-04</internalNodes>
          <leafValues>
            5.4878473281860352e-02 -8.4076374769210815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1847 1.4606122858822346e-02</internalNodes>
          <leafValues>
            -2.0633202046155930e-02 2.1646058559417725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1848 8.5154492408037186e-03</internalNodes>
          <leafValues>
            1.8572691828012466e-02 -2.7424103021621704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1849 1.2509501539170742e-03</internalNodes>
          <leafValues>
            5.3614836186170578e-02 -9.0929649770259857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 -8.2038156688213348e-03</internalNodes>
          <leafValues>
            1.3969027996063232e-01 -3.7334781140089035e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1850 -1.4251329004764557e-02</internalNodes>
          <leafValues>
            -2.7250301837921143e-01 1.7524125054478645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1851 -6.5100388601422310e-03</internalNodes>
          <leafValues>
            -2.7759513258934021e-01 1.6802405938506126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1852 2.4742810055613518e-02</internalNodes>
          <leafValues>
            2.5831878185272217e-02 -2.0806992053985596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1853 -2.8935363516211510e-02</internalNodes>
          <leafValues>
            1.4738069474697113e-01 -3.8165453821420670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 7.4181047966703773e-04</internalNodes>
          <leafValues>
            -4.0263488888740540e-02 1.2640032172203064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1854 -3.2845942769199610e-03</internalNodes>
          <leafValues>
            -1.6788139939308167e-01 2.9771704226732254e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1855 1.1125592514872551e-02</internalNodes>
          <leafValues>
            -1.8632184714078903e-02 2.4911913275718689e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1856 -3.3517051488161087e-03</internalNodes>
          <leafValues>
            -2.5003486871719360e-01 1.8739735707640648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1857 3.7507289089262486e-03</internalNodes>
          <leafValues>
            2.1356709301471710e-02 -2.0301431417465210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1858 -8.4041953086853027e-02</internalNodes>
          <leafValues>
            -4.0983131527900696e-01 1.0439302772283554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1859 5.4726384580135345e-02</internalNodes>
          <leafValues>
            1.4551224187016487e-02 -2.9553762078285217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1860 2.6200679130852222e-03</internalNodes>
          <leafValues>
            3.1191319227218628e-02 -1.9166794419288635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1861 -1.1533468961715698e-01</internalNodes>
          <leafValues>
            -1.8799737095832825e-01 2.3184062913060188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1862 1.3635011855512857e-03</internalNodes>
          <leafValues>
            -8.3213888108730316e-02 5.7308945804834366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1863 2.5553097948431969e-03</internalNodes>
          <leafValues>
            -5.6112948805093765e-02 8.9829258620738983e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1864 9.7250662744045258e-02</internalNodes>
          <leafValues>
            1.6622306779026985e-02 -3.0880632996559143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1865 -1.1386719997972250e-03</internalNodes>
          <leafValues>
            1.3749586045742035e-01 -3.8796175271272659e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1866 1.3604513369500637e-03</internalNodes>
          <leafValues>
            4.9235738813877106e-02 -9.7882300615310669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1867 7.0915788412094116e-02</internalNodes>
          <leafValues>
            -2.1743863821029663e-02 2.5105127692222595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1868 -4.2827059514820576e-03</internalNodes>
          <leafValues>
            -2.0798991620540619e-01 2.3559313267469406e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1869 8.5389707237482071e-04</internalNodes>
          <leafValues>
            -2.9783453792333603e-02 1.5609198808670044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1865 6.1504833865910769e-04</internalNodes>
          <leafValues>
            -4.2103800922632217e-02 1.0665562748908997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1868 1.9165438134223223e-03</internalNodes>
          <leafValues>
            3.6574527621269226e-02 -1.3171856105327606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1870 3.2842191867530346e-03</internalNodes>
          <leafValues>
            -4.4319089502096176e-02 1.0258333384990692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1871 -5.4254466667771339e-03</internalNodes>
          <leafValues>
            6.2525346875190735e-02 -7.5458861887454987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1872 -6.7898547276854515e-03</internalNodes>
          <leafValues>
            -1.8014819920063019e-01 3.3646967262029648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1873 -3.7026006728410721e-02</internalNodes>
          <leafValues>
            2.0130909979343414e-01 -2.8748985379934311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1874 2.6359710842370987e-02</internalNodes>
          <leafValues>
            -2.7189290151000023e-02 1.7712607979774475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1875 -1.3130381703376770e-02</internalNodes>
          <leafValues>
            2.1977485716342926e-01 -2.1982718259096146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1876 2.7524713426828384e-02</internalNodes>
          <leafValues>
            -1.0473567992448807e-01 5.0439462065696716e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1877 -6.2408177182078362e-03</internalNodes>
          <leafValues>
            1.4795947074890137e-01 -2.9908346012234688e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1878 3.9845420978963375e-03</internalNodes>
          <leafValues>
            2.1903697401285172e-02 -2.0395468175411224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1879 -1.2982477201148868e-03</internalNodes>
          <leafValues>
            8.2006044685840607e-02 -5.2314564585685730e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1880 -1.1664996854960918e-03</internalNodes>
          <leafValues>
            9.0011700987815857e-02 -5.7403396815061569e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1881 8.4673141827806830e-04</internalNodes>
          <leafValues>
            5.2411019802093506e-02 -9.3147411942481995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1882 -4.0155723690986633e-03</internalNodes>
          <leafValues>
            -2.9999291896820068e-01 1.4223310165107250e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1883 -8.5464399307966232e-03</internalNodes>
          <leafValues>
            -3.3600574731826782e-01 1.1965381912887096e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1884 -3.5835662856698036e-03</internalNodes>
          <leafValues>
            -1.4173229038715363e-01 2.9282050207257271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1885 -1.9755975808948278e-03</internalNodes>
          <leafValues>
            1.6793727874755859e-01 -2.9803039506077766e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1886 8.3499178290367126e-03</internalNodes>
          <leafValues>
            -3.7781540304422379e-02 1.4943137764930725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1887 3.1264862045645714e-03</internalNodes>
          <leafValues>
            2.6572180911898613e-02 -1.9472704827785492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1888 1.0956817120313644e-01</internalNodes>
          <leafValues>
            1.6837254166603088e-02 -3.0410873889923096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1889 -6.1563221970573068e-04</internalNodes>
          <leafValues>
            6.8501293659210205e-02 -7.7740140259265900e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1890 -9.5968954265117645e-03</internalNodes>
          <leafValues>
            1.8160466849803925e-01 -3.1112028285861015e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1891 -5.4105222225189209e-03</internalNodes>
          <leafValues>
            5.2687551826238632e-02 -1.2004214525222778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1892 3.1296703964471817e-02</internalNodes>
          <leafValues>
            3.6119647324085236e-02 -1.5477299690246582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1893 -6.2354460358619690e-02</internalNodes>
          <leafValues>
            1.4725878834724426e-01 -4.4971454888582230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1894 1.6611814498901367e-02</internalNodes>
          <leafValues>
            -3.0406411737203598e-02 1.7732438445091248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 -1.9467201782390475e-03</internalNodes>
          <leafValues>
            -1.7823107540607452e-01 2.6263203471899033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1895 1.9649777561426163e-02</internalNodes>
          <leafValues>
            -2.7142355218529701e-02 1.7201203107833862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1896 -5.3894198499619961e-03</internalNodes>
          <leafValues>
            1.8003864586353302e-01 -2.5961885228753090e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1897 -2.3007914423942566e-02</internalNodes>
          <leafValues>
            1.6849696636199951e-01 -2.8660101816058159e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1898 -2.1072780713438988e-02</internalNodes>
          <leafValues>
            -1.6771648824214935e-01 3.3886462450027466e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1899 -9.5308606978505850e-04</internalNodes>
          <leafValues>
            1.6010662913322449e-01 -2.7484498918056488e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1900 -1.2853473424911499e-01</internalNodes>
          <leafValues>
            -2.1324406564235687e-01 2.0817298442125320e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1901 2.2571096196770668e-03</internalNodes>
          <leafValues>
            3.8672298192977905e-02 -1.6226725280284882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1902 1.5879757702350616e-02</internalNodes>
          <leafValues>
            5.3725201636552811e-02 -8.3938889205455780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1903 4.0212208405137062e-03</internalNodes>
          <leafValues>
            2.1813480183482170e-02 -2.1539418399333954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1904 1.4201533980667591e-02</internalNodes>
          <leafValues>
            1.5124117955565453e-02 -2.7096810936927795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1905 1.7053812742233276e-02</internalNodes>
          <leafValues>
            -2.4382382631301880e-02 1.8370893597602844e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 -1.4254209818318486e-03</internalNodes>
          <leafValues>
            1.4498096704483032e-01 -2.9670601710677147e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1906 1.0368525981903076e-02</internalNodes>
          <leafValues>
            1.2144632637500763e-02 -3.8782334327697754e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1907 1.7098672688007355e-02</internalNodes>
          <leafValues>
            -4.6375978738069534e-02 9.1404907405376434e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1908 4.1208423674106598e-02</internalNodes>
          <leafValues>
            1.1614002287387848e-02 -3.8253623247146606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1909 7.1278708055615425e-03</internalNodes>
          <leafValues>
            -1.9424643367528915e-02 2.5528323650360107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1910 -3.1926423311233521e-02</internalNodes>
          <leafValues>
            3.5459116101264954e-01 -1.2629054486751556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1911 -6.5318062901496887e-02</internalNodes>
          <leafValues>
            -2.3252625763416290e-01 1.9542044028639793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1912 -3.3478222787380219e-02</internalNodes>
          <leafValues>
            -5.2851265668869019e-01 7.7585424296557903e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1913 -3.7631504237651825e-03</internalNodes>
          <leafValues>
            2.6186564564704895e-01 -1.6805130988359451e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1914 2.9070246964693069e-03</internalNodes>
          <leafValues>
            2.0449405536055565e-02 -2.1814732253551483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1915 2.7956799021922052e-04</internalNodes>
          <leafValues>
            -8.1148020923137665e-02 5.1419567316770554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1916 -4.6354839578270912e-03</internalNodes>
          <leafValues>
            1.4538754522800446e-01 -3.3227562904357910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1917 4.5397952198982239e-03</internalNodes>
          <leafValues>
            1.4909231103956699e-02 -3.1091928482055664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1918 -6.0474378988146782e-03</internalNodes>
          <leafValues>
            3.1151100993156433e-01 -2.0407091826200485e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1919 3.2840019557625055e-03</internalNodes>
          <leafValues>
            2.5641845539212227e-02 -1.6968747973442078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1920 -8.7461397051811218e-03</internalNodes>
          <leafValues>
            1.4242762327194214e-01 -3.0248403549194336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1921 1.9660715479403734e-03</internalNodes>
          <leafValues>
            2.5883043184876442e-02 -1.9315545260906219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1922 1.6304552555084229e-03</internalNodes>
          <leafValues>
            -4.1076950728893280e-02 1.0915452241897583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1923 -1.4323354698717594e-03</internalNodes>
          <leafValues>
            7.2870060801506042e-02 -6.9467656314373016e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1924 6.3501498661935329e-03</internalNodes>
          <leafValues>
            1.2092682532966137e-02 -4.1424569487571716e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1925 -2.9436328914016485e-03</internalNodes>
          <leafValues>
            -1.2284538149833679e-01 3.6989398300647736e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1926 8.1486562266945839e-03</internalNodes>
          <leafValues>
            1.5763461589813232e-02 -2.5605595111846924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1927 4.7526787966489792e-03</internalNodes>
          <leafValues>
            -1.9253002479672432e-02 2.1391795575618744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1928 -1.2597884982824326e-02</internalNodes>
          <leafValues>
            1.3233363628387451e-01 -3.1687609851360321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1929 8.1300046294927597e-03</internalNodes>
          <leafValues>
            -2.1718401461839676e-02 2.5220286846160889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1930 2.7404101565480232e-02</internalNodes>
          <leafValues>
            1.5394225716590881e-02 -2.8992947936058044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1931 -1.9719542469829321e-03</internalNodes>
          <leafValues>
            -1.4517077803611755e-01 3.1846489757299423e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1932 -2.4986020289361477e-03</internalNodes>
          <leafValues>
            4.4875200837850571e-02 -1.0100144892930984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1933 -4.3850960209965706e-03</internalNodes>
          <leafValues>
            -2.6587897539138794e-01 2.3552827537059784e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1934 -4.8537440598011017e-03</internalNodes>
          <leafValues>
            -1.4730702340602875e-01 3.6131873726844788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1935 -8.4390845149755478e-03</internalNodes>
          <leafValues>
            1.6011483967304230e-01 -2.8565961867570877e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1936 1.8073368817567825e-02</internalNodes>
          <leafValues>
            -6.6443189978599548e-02 7.7686861157417297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1937 -2.1946974098682404e-02</internalNodes>
          <leafValues>
            1.5751469135284424e-01 -3.4167077392339706e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1938 1.8808424472808838e-02</internalNodes>
          <leafValues>
            -1.7619863152503967e-02 2.7117577195167542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1939 5.1868949085474014e-03</internalNodes>
          <leafValues>
            -5.0880461931228638e-02 8.4842614829540253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1940 2.8145624324679375e-02</internalNodes>
          <leafValues>
            -2.7605762705206871e-02 1.8569348752498627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1941 7.2775006294250488e-02</internalNodes>
          <leafValues>
            1.7716513946652412e-02 -2.5553739070892334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1942 9.0706378221511841e-02</internalNodes>
          <leafValues>
            2.7668749913573265e-02 -2.0928505063056946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1943 -1.6906487941741943e-01</internalNodes>
          <leafValues>
            -4.0679457783699036e-01 1.3518569059669971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1944 -1.9141032826155424e-03</internalNodes>
          <leafValues>
            1.1621268838644028e-01 -3.9852090179920197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1945 1.1985450983047485e-02</internalNodes>
          <leafValues>
            1.9766254350543022e-02 -2.7054825425148010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1944 1.6662974376231432e-03</internalNodes>
          <leafValues>
            -4.3935716152191162e-02 1.1609951406717300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1946 -9.8297879099845886e-02</internalNodes>
          <leafValues>
            -4.5890873670578003e-01 1.0474856942892075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1947 6.3613742589950562e-02</internalNodes>
          <leafValues>
            8.0877337604761124e-03 -4.8310241103172302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1948 4.1562045225873590e-04</internalNodes>
          <leafValues>
            -1.2468771636486053e-01 3.3533856272697449e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1949 2.4880832061171532e-02</internalNodes>
          <leafValues>
            7.5437396764755249e-02 -5.8879233896732330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1950 -2.9851835221052170e-02</internalNodes>
          <leafValues>
            9.5435537397861481e-02 -6.3293628394603729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1951 -4.9672927707433701e-02</internalNodes>
          <leafValues>
            1.4987277984619141e-01 -3.3525425940752029e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1952 -5.1383022218942642e-03</internalNodes>
          <leafValues>
            1.0710617899894714e-01 -4.1222948580980301e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1953 -1.1577012017369270e-02</internalNodes>
          <leafValues>
            -4.9120393395423889e-01 8.5231605917215347e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1954 -7.6065526809543371e-04</internalNodes>
          <leafValues>
            8.9800402522087097e-02 -6.4109191298484802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1955 -4.9097640439867973e-03</internalNodes>
          <leafValues>
            2.1797154843807220e-01 -2.0399926230311394e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1956 1.8155081197619438e-02</internalNodes>
          <leafValues>
            2.6313018053770065e-02 -1.6495050489902496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1956 -5.1522059366106987e-03</internalNodes>
          <leafValues>
            -1.5258157253265381e-01 3.0692666769027710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1957 1.4499879442155361e-02</internalNodes>
          <leafValues>
            -2.2610116750001907e-02 2.0338399708271027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1958 -6.9741667248308659e-03</internalNodes>
          <leafValues>
            -7.4452981352806091e-02 5.9705331921577454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1959 8.7564559653401375e-03</internalNodes>
          <leafValues>
            2.5163978338241577e-02 -1.9335258007049561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1960 1.6569253057241440e-02</internalNodes>
          <leafValues>
            -1.7236055806279182e-02 2.6996332406997681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1961 -7.5101875700056553e-03</internalNodes>
          <leafValues>
            1.5177027881145477e-01 -3.4057360142469406e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1962 -3.3410354517400265e-03</internalNodes>
          <leafValues>
            1.0230954736471176e-01 -6.5816923975944519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1963 -1.2810890330001712e-03</internalNodes>
          <leafValues>
            1.2888152897357941e-01 -3.6571893841028214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1964 -4.5343032106757164e-03</internalNodes>
          <leafValues>
            -2.6622754335403442e-01 2.0034005865454674e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1965 -4.8962675034999847e-02</internalNodes>
          <leafValues>
            -2.7848067879676819e-01 1.6235277056694031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1966 9.1273803263902664e-03</internalNodes>
          <leafValues>
            -4.6060405671596527e-02 9.6882060170173645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1967 1.1646201834082603e-02</internalNodes>
          <leafValues>
            -2.2033451125025749e-02 1.8977189064025879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1968 -5.0087600946426392e-02</internalNodes>
          <leafValues>
            -2.3845635354518890e-01 2.3612461984157562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1969 -2.4367342703044415e-03</internalNodes>
          <leafValues>
            5.7380162179470062e-02 -7.6405577361583710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1970 -7.5673509854823351e-04</internalNodes>
          <leafValues>
            1.1579666286706924e-01 -3.5401776432991028e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1971 -7.2874585166573524e-03</internalNodes>
          <leafValues>
            -2.7340790629386902e-01 1.6790403053164482e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1972 1.4191905036568642e-02</internalNodes>
          <leafValues>
            1.1781503446400166e-02 -3.7966057658195496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1973 -3.7488099187612534e-03</internalNodes>
          <leafValues>
            -2.4860854446887970e-01 1.6591036692261696e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1974 3.7243897095322609e-03</internalNodes>
          <leafValues>
            2.2158185020089149e-02 -1.8570180237293243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1975 -1.5895683318376541e-03</internalNodes>
          <leafValues>
            7.5417123734951019e-02 -5.5451270192861557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1976 3.6994166672229767e-02</internalNodes>
          <leafValues>
            1.6059955582022667e-02 -3.4008106589317322e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1977 1.6180664300918579e-02</internalNodes>
          <leafValues>
            -1.6130790114402771e-02 2.8926223516464233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1978 5.0798878073692322e-02</internalNodes>
          <leafValues>
            -1.4825109392404556e-02 2.8223705291748047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1979 7.6687820255756378e-03</internalNodes>
          <leafValues>
            3.5277612507343292e-02 -1.2262677401304245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 2.3684061598032713e-03</internalNodes>
          <leafValues>
            -3.0183281749486923e-02 1.5431500971317291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1980 2.8623086400330067e-03</internalNodes>
          <leafValues>
            2.6203395798802376e-02 -1.7102617025375366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1981 -2.8530387207865715e-03</internalNodes>
          <leafValues>
            9.7403191030025482e-02 -4.7650121152400970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1982 -1.0636374354362488e-02</internalNodes>
          <leafValues>
            2.3313462734222412e-01 -2.0072162151336670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 -5.1060561090707779e-03</internalNodes>
          <leafValues>
            -2.3693475127220154e-01 2.1279497072100639e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1983 -1.9897427409887314e-02</internalNodes>
          <leafValues>
            -1.4616201817989349e-01 3.3306304365396500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1984 -7.4019905878230929e-04</internalNodes>
          <leafValues>
            4.9885321408510208e-02 -9.6741802990436554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1985 7.6287677511572838e-03</internalNodes>
          <leafValues>
            -2.5782715529203415e-02 1.8415009975433350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1986 2.0713554695248604e-03</internalNodes>
          <leafValues>
            3.4939147531986237e-02 -1.4161242544651031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1987 -1.5369485132396221e-02</internalNodes>
          <leafValues>
            2.2032304108142853e-01 -2.4978335946798325e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1988 2.2124527394771576e-01</internalNodes>
          <leafValues>
            -2.0235411822795868e-02 3.0659914016723633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1989 -1.5933092683553696e-02</internalNodes>
          <leafValues>
            1.8592633306980133e-01 -2.3985298350453377e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1990 -4.2910333722829819e-03</internalNodes>
          <leafValues>
            -2.7661526203155518e-01 1.9304335117340088e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1991 -3.5734549164772034e-03</internalNodes>
          <leafValues>
            -8.2896918058395386e-02 5.9041976928710938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1992 1.4563531149178743e-03</internalNodes>
          <leafValues>
            -1.0901068150997162e-01 5.3439870476722717e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1993 -4.1806511580944061e-03</internalNodes>
          <leafValues>
            7.9129546880722046e-02 -6.2731511890888214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1994 -1.5361970290541649e-02</internalNodes>
          <leafValues>
            1.6272574663162231e-01 -2.7161933481693268e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1995 -4.9243583343923092e-03</internalNodes>
          <leafValues>
            1.8913973867893219e-01 -2.3233808577060699e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1996 4.1728897485882044e-04</internalNodes>
          <leafValues>
            -4.9496728926897049e-02 1.1701386421918869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1997 -4.0390621870756149e-03</internalNodes>
          <leafValues>
            -2.1030643582344055e-01 2.2365916520357132e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1998 2.6631895452737808e-03</internalNodes>
          <leafValues>
            -5.4259352385997772e-02 8.7767355144023895e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1999 1.4300822280347347e-02</internalNodes>
          <leafValues>
            -3.3845271915197372e-02 1.6226677596569061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2000 3.3415537327528000e-02</internalNodes>
          <leafValues>
            1.8596557900309563e-02 -2.7173095941543579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2001 -3.6392514593899250e-03</internalNodes>
          <leafValues>
            -1.6491557657718658e-01 2.6039198040962219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2002 -3.8723649922758341e-03</internalNodes>
          <leafValues>
            1.2137369066476822e-01 -4.1060063987970352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2003 3.4940275363624096e-03</internalNodes>
          <leafValues>
            -8.1424504518508911e-02 5.7042744010686874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2004 7.2297096252441406e-02</internalNodes>
          <leafValues>
            2.0120492205023766e-02 -2.9216799139976501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2005 -8.4170624613761902e-02</internalNodes>
          <leafValues>
            2.9540607333183289e-01 -1.5966985374689102e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2006 -1.1252248659729958e-02</internalNodes>
          <leafValues>
            1.1944556981325150e-01 -3.8893461227416992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2007 -1.2374308425933123e-04</internalNodes>
          <leafValues>
            5.8381669223308563e-02 -7.8194558620452881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2008 6.9732745178043842e-03</internalNodes>
          <leafValues>
            -2.7781231328845024e-02 1.6819442808628082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2009 3.0176082625985146e-02</internalNodes>
          <leafValues>
            -2.8555793687701225e-02 1.6309088468551636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2010 3.8552284240722656e-03</internalNodes>
          <leafValues>
            3.2306708395481110e-02 -1.2895371019840240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2011 -1.0105571709573269e-02</internalNodes>
          <leafValues>
            7.4825070798397064e-02 -6.4277656376361847e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2012 1.3612330891191959e-02</internalNodes>
          <leafValues>
            2.8659241273999214e-02 -1.9724616408348083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2013 1.1474784696474671e-03</internalNodes>
          <leafValues>
            -4.3142903596162796e-02 1.2964800000190735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2014 -3.9755776524543762e-03</internalNodes>
          <leafValues>
            -1.5241625905036926e-01 3.1126262620091438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2015 6.2025425722822547e-04</internalNodes>
          <leafValues>
            -1.0305812209844589e-01 4.1447285562753677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2016 3.9830422028899193e-03</internalNodes>
          <leafValues>
            3.6356370896100998e-02 -1.6298075020313263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2017 -4.6459641307592392e-03</internalNodes>
          <leafValues>
            -2.6504912972450256e-01 1.6951812431216240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2018 1.5713523607701063e-03</internalNodes>
          <leafValues>
            -1.9649090245366096e-02 2.4910481274127960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2019 8.0088721588253975e-03</internalNodes>
          <leafValues>
            1.8247699365019798e-02 -2.5257098674774170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2020 -2.3067481815814972e-03</internalNodes>
          <leafValues>
            4.9486577510833740e-02 -8.6842432618141174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2021 -1.9055348820984364e-03</internalNodes>
          <leafValues>
            -2.3241753876209259e-01 1.6425963491201401e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2022 -3.3748778514564037e-03</internalNodes>
          <leafValues>
            1.3433714210987091e-01 -2.8466297313570976e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2023 6.4246635884046555e-04</internalNodes>
          <leafValues>
            -3.9072267711162567e-02 1.2641644477844238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2024 -2.4813341442495584e-03</internalNodes>
          <leafValues>
            -1.6418984532356262e-01 2.9376229271292686e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2025 -2.6443298906087875e-02</internalNodes>
          <leafValues>
            -1.8162626028060913e-01 2.7003124356269836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2026 7.7906632795929909e-03</internalNodes>
          <leafValues>
            -2.3164195939898491e-02 2.0066004991531372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2027 1.8752145115286112e-03</internalNodes>
          <leafValues>
            2.8639106079936028e-02 -1.4911434054374695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2028 -8.6694711353629827e-04</internalNodes>
          <leafValues>
            1.5948404371738434e-01 -2.8108168393373489e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2029 8.0339732812717557e-04</internalNodes>
          <leafValues>
            -2.8213348239660263e-02 1.5080228447914124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 3.1108215916901827e-03</internalNodes>
          <leafValues>
            1.7312210053205490e-02 -3.3911630511283875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2030 -2.6154038496315479e-03</internalNodes>
          <leafValues>
            -1.5437667071819305e-01 2.7224434539675713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2031 -5.3116250783205032e-03</internalNodes>
          <leafValues>
            -3.2263150811195374e-01 1.2268159538507462e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2032 -7.3858454823493958e-02</internalNodes>
          <leafValues>
            1.7826792597770691e-01 -2.6349380612373352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2033 4.8991451039910316e-03</internalNodes>
          <leafValues>
            -5.1730457693338394e-02 9.6048772335052490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2034 -7.7600233256816864e-02</internalNodes>
          <leafValues>
            1.8104787170886993e-01 -3.0785027891397476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -1.2752807233482599e-03</internalNodes>
          <leafValues>
            -1.2502181529998779e-01 3.8994275033473969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2035 -1.0111683607101440e-01</internalNodes>
          <leafValues>
            -2.2286503016948700e-01 2.2364819422364235e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2036 -1.0822784155607224e-02</internalNodes>
          <leafValues>
            1.9264246523380280e-01 -2.5672724470496178e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2037 6.6264695487916470e-04</internalNodes>
          <leafValues>
            5.0648666918277740e-02 -8.9614763855934143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2038 -2.7738921344280243e-02</internalNodes>
          <leafValues>
            1.6464692354202271e-01 -3.1738039106130600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2039 -8.9966189116239548e-03</internalNodes>
          <leafValues>
            -2.4213948845863342e-01 1.8556861206889153e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2040 -2.8368025086820126e-03</internalNodes>
          <leafValues>
            -1.1492524296045303e-01 3.9398096501827240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2041 2.6083413511514664e-02</internalNodes>
          <leafValues>
            -2.0268199965357780e-02 2.5697883963584900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2042 3.5661697620525956e-04</internalNodes>
          <leafValues>
            -6.8626210093498230e-02 6.4082756638526917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2043 2.8305427986197174e-04</internalNodes>
          <leafValues>
            -8.9481420814990997e-02 6.5223678946495056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2044 -3.0184272676706314e-02</internalNodes>
          <leafValues>
            -2.1873797476291656e-01 2.3242186754941940e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2045 -1.8429074436426163e-02</internalNodes>
          <leafValues>
            2.3773257434368134e-01 -2.5892965495586395e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2046 -1.1388579383492470e-02</internalNodes>
          <leafValues>
            9.5090746879577637e-02 -5.6754894554615021e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2047 -8.7170265614986420e-03</internalNodes>
          <leafValues>
            1.9721069931983948e-01 -2.2269183769822121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2048 -1.0365471243858337e-02</internalNodes>
          <leafValues>
            -3.2049882411956787e-01 1.3617370277643204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2049 7.6343817636370659e-04</internalNodes>
          <leafValues>
            -3.2370295375585556e-02 1.3638269901275635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2050 1.2320862151682377e-03</internalNodes>
          <leafValues>
            -7.7037692070007324e-02 6.4349524676799774e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2051 1.1411091312766075e-02</internalNodes>
          <leafValues>
            -2.0097162574529648e-02 2.3229828476905823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2052 8.0008745193481445e-02</internalNodes>
          <leafValues>
            -1.4151847921311855e-02 3.3375018835067749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2053 -2.9677473939955235e-03</internalNodes>
          <leafValues>
            1.0711970180273056e-01 -4.2203839868307114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2054 1.8511602655053139e-02</internalNodes>
          <leafValues>
            2.5728207081556320e-02 -2.1167932450771332e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          4 10 16 3 2.</_>
        <_>
          6 6 16 3 -1.</_>
        <_>
          2 14 16 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 12 7 -1.</_>
        <_>
          10 2 4 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 24 3 -1.</_>
        <_>
          6 1 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 3 6 -1.</_>
        <_>
          5 9 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 9 8 -1.</_>
        <_>
          8 18 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 5 4 2.</_>
        <_>
          11 3 5 4 -1.</_>
        <_>
          15 7 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 8 17 -1.</_>
        <_>
          20 0 4 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 12 2.</_>
        <_>
          21 0 2 12 -1.</_>
        <_>
          1 0 2 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 16 6 -1.</_>
        <_>
          4 9 16 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 6 10 -1.</_>
        <_>
          7 5 3 5 2.</_>
        <_>
          10 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 2 6 5 -1.</_>
        <_>
          18 4 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 16 20 2.</_>
        <_>
          0 0 16 20 -1.</_>
        <_>
          8 0 16 20 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 10 8 -1.</_>
        <_>
          1 1 5 4 2.</_>
        <_>
          6 5 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 2 4 -1.</_>
        <_>
          6 10 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 4 6 -1.</_>
        <_>
          10 20 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 16 10 2.</_>
        <_>
          0 13 16 10 -1.</_>
        <_>
          8 13 16 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 16 2 2 -1.</_>
        <_>
          17 11 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 10 4 2.</_>
        <_>
          6 4 10 4 -1.</_>
        <_>
          8 4 10 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 6 5 -1.</_>
        <_>
          9 3 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 19 20 3 -1.</_>
        <_>
          7 19 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 22 12 -1.</_>
        <_>
          1 3 11 6 2.</_>
        <_>
          12 9 11 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 7 3 -1.</_>
        <_>
          9 17 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 24 18 -1.</_>
        <_>
          6 6 12 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 5 9 -1.</_>
        <_>
          19 10 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 5 -1.</_>
        <_>
          6 0 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 16 12 -1.</_>
        <_>
          4 9 16 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 4 5 2.</_>
        <_>
          7 4 4 5 -1.</_>
        <_>
          13 4 4 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 16 8 6 -1.</_>
        <_>
          4 16 4 3 2.</_>
        <_>
          8 19 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 8 -1.</_>
        <_>
          16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 15 -1.</_>
        <_>
          21 0 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 4 4 -1.</_>
        <_>
          8 5 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 6 13 -1.</_>
        <_>
          21 10 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 6 16 -1.</_>
        <_>
          4 0 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 2 7 -1.</_>
        <_>
          4 11 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 13 4 7 -1.</_>
        <_>
          20 14 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 12 4 3 -1.</_>
        <_>
          10 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 10 8 -1.</_>
        <_>
          13 1 5 4 2.</_>
        <_>
          18 5 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 2 20 -1.</_>
        <_>
          20 12 1 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 2 20 -1.</_>
        <_>
          21 13 1 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 10 -1.</_>
        <_>
          6 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 5 7 2.</_>
        <_>
          12 11 5 7 -1.</_>
        <_>
          6 11 5 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 8 14 -1.</_>
        <_>
          0 13 4 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 21 16 3 -1.</_>
        <_>
          9 21 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 4 3 -1.</_>
        <_>
          10 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 8 3 -1.</_>
        <_>
          8 16 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 5 4 -1.</_>
        <_>
          17 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 8 13 -1.</_>
        <_>
          2 5 4 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 4 3 -1.</_>
        <_>
          17 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 15 8 -1.</_>
        <_>
          5 8 15 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 4 3 -1.</_>
        <_>
          17 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 18 4 2 2.</_>
        <_>
          8 14 4 2 -1.</_>
        <_>
          4 14 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 7 -1.</_>
        <_>
          11 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 6 5 2.</_>
        <_>
          4 13 6 5 -1.</_>
        <_>
          4 5 6 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 6 10 -1.</_>
        <_>
          11 5 3 5 2.</_>
        <_>
          14 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 20 21 2 -1.</_>
        <_>
          8 20 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 13 2 2.</_>
        <_>
          7 9 13 2 -1.</_>
        <_>
          5 3 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 6 8 -1.</_>
        <_>
          11 5 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 15 3 3 -1.</_>
        <_>
          16 10 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 3 2 14 -1.</_>
        <_>
          17 4 2 14 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 1 19 -1.</_>
        <_>
          17 5 1 19 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 16 -1.</_>
        <_>
          4 2 2 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 2 24 -1.</_>
        <_>
          0 11 1 12 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 2 4 -1.</_>
        <_>
          6 5 2 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 8 14 -1.</_>
        <_>
          8 17 4 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 8 1 2.</_>
        <_>
          8 17 8 1 -1.</_>
        <_>
          8 23 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 6 -1.</_>
        <_>
          5 2 8 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 5 9 -1.</_>
        <_>
          0 10 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 9 1 -1.</_>
        <_>
          10 8 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 12 10 -1.</_>
        <_>
          9 5 6 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 11 4 -1.</_>
        <_>
          4 10 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 20 5 -1.</_>
        <_>
          7 0 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 2 -1.</_>
        <_>
          11 0 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 1 4 2.</_>
        <_>
          17 5 1 4 -1.</_>
        <_>
          17 5 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 24 10 -1.</_>
        <_>
          0 6 12 5 2.</_>
        <_>
          12 11 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 16 14 -1.</_>
        <_>
          3 5 8 7 2.</_>
        <_>
          11 12 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 4 3 -1.</_>
        <_>
          0 9 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 15 2 3 -1.</_>
        <_>
          18 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 4 -1.</_>
        <_>
          11 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 5 -1.</_>
        <_>
          12 5 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 5 6 -1.</_>
        <_>
          19 9 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 4 4 -1.</_>
        <_>
          10 21 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 5 4 -1.</_>
        <_>
          2 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 3 5 -1.</_>
        <_>
          12 19 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 14 6 3 -1.</_>
        <_>
          9 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 6 2 -1.</_>
        <_>
          8 17 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 4 2 -1.</_>
        <_>
          4 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 3 8 -1.</_>
        <_>
          12 16 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 9 7 2.</_>
        <_>
          10 12 9 7 -1.</_>
        <_>
          4 12 9 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 18 3 4 -1.</_>
        <_>
          11 19 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 4 4 -1.</_>
        <_>
          17 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 6 14 -1.</_>
        <_>
          15 10 3 7 2.</_>
        <_>
          18 17 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 14 3 10 -1.</_>
        <_>
          9 13 3 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 6 12 -1.</_>
        <_>
          2 4 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 8 20 -1.</_>
        <_>
          2 4 4 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 2 -1.</_>
        <_>
          20 12 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 8 5 2.</_>
        <_>
          6 14 8 5 -1.</_>
        <_>
          10 14 8 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 8 6 -1.</_>
        <_>
          10 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 6 5 -1.</_>
        <_>
          10 5 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 16 5 4 -1.</_>
        <_>
          17 17 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 8 -1.</_>
        <_>
          20 2 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 2 4 4 -1.</_>
        <_>
          15 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 7 3 -1.</_>
        <_>
          17 19 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 5 3 -1.</_>
        <_>
          10 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 15 6 -1.</_>
        <_>
          5 9 15 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 5 4 -1.</_>
        <_>
          7 16 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 4 6 2.</_>
        <_>
          10 2 4 6 -1.</_>
        <_>
          10 2 4 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 3 5 2.</_>
        <_>
          18 9 3 5 -1.</_>
        <_>
          16 7 3 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 4 6 -1.</_>
        <_>
          8 5 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 16 3 4 -1.</_>
        <_>
          17 17 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 10 16 10 2.</_>
        <_>
          8 10 16 10 -1.</_>
        <_>
          0 10 16 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 16 11 2.</_>
        <_>
          8 9 16 11 -1.</_>
        <_>
          0 9 16 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 8 -1.</_>
        <_>
          6 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 12 8 -1.</_>
        <_>
          0 0 6 4 2.</_>
        <_>
          6 4 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 8 8 -1.</_>
        <_>
          15 9 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 3 3 -1.</_>
        <_>
          18 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 6 6 2.</_>
        <_>
          6 8 6 6 -1.</_>
        <_>
          12 8 6 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          5 15 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 16 3 5 -1.</_>
        <_>
          11 16 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 16 6 6 -1.</_>
        <_>
          14 16 3 3 2.</_>
        <_>
          17 19 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 4 6 -1.</_>
        <_>
          1 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 9 3 -1.</_>
        <_>
          7 15 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 3 3 -1.</_>
        <_>
          12 19 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 4 6 -1.</_>
        <_>
          13 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 6 6 -1.</_>
        <_>
          11 6 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 6 3 -1.</_>
        <_>
          10 1 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 5 3 -1.</_>
        <_>
          10 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 15 3 3 -1.</_>
        <_>
          4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 3 3 -1.</_>
        <_>
          4 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 2 4 -1.</_>
        <_>
          4 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 6 4 2.</_>
        <_>
          9 13 6 4 -1.</_>
        <_>
          9 13 6 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 1 5 -1.</_>
        <_>
          13 17 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 14 4 6 -1.</_>
        <_>
          20 15 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 2 1 15 -1.</_>
        <_>
          23 0 1 15 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 9 -1.</_>
        <_>
          22 0 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 1 2.</_>
        <_>
          13 15 6 1 -1.</_>
        <_>
          15 15 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 6 18 -1.</_>
        <_>
          3 2 3 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 6 12 -1.</_>
        <_>
          16 8 2 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 3 5 -1.</_>
        <_>
          15 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 4 3 -1.</_>
        <_>
          16 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 6 7 -1.</_>
        <_>
          12 6 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 6 -1.</_>
        <_>
          10 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 3 3 -1.</_>
        <_>
          18 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 16 1 2.</_>
        <_>
          6 7 16 1 -1.</_>
        <_>
          2 7 16 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 18 3 2 -1.</_>
        <_>
          11 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 18 10 -1.</_>
        <_>
          4 5 9 5 2.</_>
        <_>
          13 10 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 3 4 -1.</_>
        <_>
          7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 6 3 -1.</_>
        <_>
          9 0 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 5 3 -1.</_>
        <_>
          19 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 16 2 4 -1.</_>
        <_>
          16 16 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 17 6 2 -1.</_>
        <_>
          9 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 5 3 -1.</_>
        <_>
          9 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 11 8 -1.</_>
        <_>
          5 2 11 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 7 4 2.</_>
        <_>
          9 18 7 4 -1.</_>
        <_>
          9 18 7 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 17 5 3 -1.</_>
        <_>
          2 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 16 5 3 -1.</_>
        <_>
          2 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 6 3 -1.</_>
        <_>
          8 16 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 14 8 7 2.</_>
        <_>
          15 12 8 7 -1.</_>
        <_>
          15 12 8 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 6 8 -1.</_>
        <_>
          0 5 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 4 4 -1.</_>
        <_>
          18 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 24 5 -1.</_>
        <_>
          6 16 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 2 2 -1.</_>
        <_>
          15 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 24 -1.</_>
        <_>
          2 0 4 24 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 3 2 -1.</_>
        <_>
          6 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 18 5 3 -1.</_>
        <_>
          3 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 6 12 -1.</_>
        <_>
          1 12 3 6 2.</_>
        <_>
          4 18 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 6 -1.</_>
        <_>
          3 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 5 3 -1.</_>
        <_>
          10 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 3 8 -1.</_>
        <_>
          10 15 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 2 2 -1.</_>
        <_>
          6 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 7 4 -1.</_>
        <_>
          9 21 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 6 4 -1.</_>
        <_>
          9 21 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 15 22 -1.</_>
        <_>
          0 0 15 22 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 6 8 -1.</_>
        <_>
          9 5 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 3 3 -1.</_>
        <_>
          20 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 6 8 -1.</_>
        <_>
          20 3 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 4 2 -1.</_>
        <_>
          5 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 5 3 -1.</_>
        <_>
          3 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 18 9 -1.</_>
        <_>
          2 16 18 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 19 6 2 -1.</_>
        <_>
          7 19 3 1 2.</_>
        <_>
          10 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 4 2 -1.</_>
        <_>
          8 20 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 8 3 2.</_>
        <_>
          7 5 8 3 -1.</_>
        <_>
          7 19 8 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 7 6 -1.</_>
        <_>
          11 10 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 19 3 4 -1.</_>
        <_>
          13 19 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 15 3 6 -1.</_>
        <_>
          12 15 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 3 7 -1.</_>
        <_>
          11 5 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 9 4 -1.</_>
        <_>
          8 16 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 5 6 -1.</_>
        <_>
          19 11 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 12 6 -1.</_>
        <_>
          6 13 6 3 2.</_>
        <_>
          12 16 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 9 4 -1.</_>
        <_>
          6 14 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 7 9 -1.</_>
        <_>
          8 6 7 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 14 7 9 -1.</_>
        <_>
          15 17 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 4 8 -1.</_>
        <_>
          21 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 9 2 2.</_>
        <_>
          10 9 9 2 -1.</_>
        <_>
          6 9 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 2 6 2.</_>
        <_>
          7 3 2 6 -1.</_>
        <_>
          15 3 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 14 -1.</_>
        <_>
          4 0 4 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 7 2 2.</_>
        <_>
          12 9 7 2 -1.</_>
        <_>
          4 9 7 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 5 4 -1.</_>
        <_>
          19 0 5 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 15 2 2.</_>
        <_>
          5 10 15 2 -1.</_>
        <_>
          5 10 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 14 6 -1.</_>
        <_>
          4 2 14 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 10 -1.</_>
        <_>
          16 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 18 20 5 -1.</_>
        <_>
          7 18 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 8 -1.</_>
        <_>
          11 6 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 24 3 -1.</_>
        <_>
          6 20 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 12 6 -1.</_>
        <_>
          6 5 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 13 4 6 -1.</_>
        <_>
          20 14 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 10 22 6 -1.</_>
        <_>
          2 10 11 3 2.</_>
        <_>
          13 13 11 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 4 3 -1.</_>
        <_>
          10 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 3 5 -1.</_>
        <_>
          8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 3 3 -1.</_>
        <_>
          10 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 6 -1.</_>
        <_>
          11 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 19 1 3 -1.</_>
        <_>
          16 20 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 3 6 13 -1.</_>
        <_>
          20 3 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 6 7 -1.</_>
        <_>
          10 6 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 2 2 -1.</_>
        <_>
          10 18 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 7 3 2.</_>
        <_>
          8 14 7 3 -1.</_>
        <_>
          8 14 7 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 6 3 -1.</_>
        <_>
          2 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 2 6 4 -1.</_>
        <_>
          18 4 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          6 14 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 14 11 2.</_>
        <_>
          2 6 14 11 -1.</_>
        <_>
          8 6 14 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 10 5 -1.</_>
        <_>
          2 5 10 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 16 4 3 -1.</_>
        <_>
          18 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 15 4 5 -1.</_>
        <_>
          20 16 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 7 4 4 -1.</_>
        <_>
          22 10 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 6 3 -1.</_>
        <_>
          14 1 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 6 -1.</_>
        <_>
          15 19 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 16 8 -1.</_>
        <_>
          4 11 8 4 2.</_>
        <_>
          12 15 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 12 -1.</_>
        <_>
          9 16 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 4 4 -1.</_>
        <_>
          9 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 3 4 -1.</_>
        <_>
          9 19 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 7 3 -1.</_>
        <_>
          8 17 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 11 -1.</_>
        <_>
          19 8 3 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 19 2 2 2.</_>
        <_>
          17 17 2 2 -1.</_>
        <_>
          15 21 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 7 3 -1.</_>
        <_>
          9 18 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 4 8 -1.</_>
        <_>
          3 6 2 4 2.</_>
        <_>
          5 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 3 16 -1.</_>
        <_>
          1 0 3 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 3 5 -1.</_>
        <_>
          11 19 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 3 7 -1.</_>
        <_>
          11 17 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 7 -1.</_>
        <_>
          14 1 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 16 12 -1.</_>
        <_>
          4 4 8 6 2.</_>
        <_>
          12 10 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 6 2 -1.</_>
        <_>
          9 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 4 3 -1.</_>
        <_>
          2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 4 3 -1.</_>
        <_>
          0 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 5 3 -1.</_>
        <_>
          19 10 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 2 3 -1.</_>
        <_>
          11 18 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 1 3 2.</_>
        <_>
          13 19 1 3 -1.</_>
        <_>
          13 19 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 8 1 2.</_>
        <_>
          1 18 8 1 -1.</_>
        <_>
          5 18 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 2 -1.</_>
        <_>
          15 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 3 -1.</_>
        <_>
          11 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 3 -1.</_>
        <_>
          10 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 18 2 2 -1.</_>
        <_>
          16 6 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 14 2 10 -1.</_>
        <_>
          3 4 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 3 3 -1.</_>
        <_>
          11 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 4 4 -1.</_>
        <_>
          10 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 3 9 -1.</_>
        <_>
          12 4 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 4 -1.</_>
        <_>
          13 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 5 -1.</_>
        <_>
          9 5 8 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 15 3 1 2.</_>
        <_>
          17 16 3 1 -1.</_>
        <_>
          17 14 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 8 4 -1.</_>
        <_>
          9 6 8 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 18 21 -1.</_>
        <_>
          10 1 9 21 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 4 10 -1.</_>
        <_>
          16 14 2 5 2.</_>
        <_>
          18 19 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 6 15 -1.</_>
        <_>
          11 14 2 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 9 4 -1.</_>
        <_>
          7 15 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 5 3 -1.</_>
        <_>
          19 7 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 3 5 -1.</_>
        <_>
          13 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 2 2 -1.</_>
        <_>
          16 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 3 3 -1.</_>
        <_>
          11 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 20 14 -1.</_>
        <_>
          0 1 10 7 2.</_>
        <_>
          10 8 10 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 4 8 -1.</_>
        <_>
          4 0 2 4 2.</_>
        <_>
          6 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 2 4 -1.</_>
        <_>
          13 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 4 4 -1.</_>
        <_>
          12 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 14 9 -1.</_>
        <_>
          5 8 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 5 10 -1.</_>
        <_>
          18 7 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 2 10 -1.</_>
        <_>
          23 0 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 16 7 -1.</_>
        <_>
          4 9 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 2 2 -1.</_>
        <_>
          17 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 10 -1.</_>
        <_>
          21 1 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 5 4 -1.</_>
        <_>
          4 16 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 19 6 3 -1.</_>
        <_>
          4 20 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 15 5 6 -1.</_>
        <_>
          2 17 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 19 8 -1.</_>
        <_>
          3 2 19 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 14 2 2.</_>
        <_>
          5 7 14 2 -1.</_>
        <_>
          5 1 14 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 2 3 -1.</_>
        <_>
          11 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 15 6 3 -1.</_>
        <_>
          5 16 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 9 3 2 -1.</_>
        <_>
          17 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 3 10 -1.</_>
        <_>
          6 2 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 15 4 5 -1.</_>
        <_>
          12 16 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 3 2 3 -1.</_>
        <_>
          6 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 24 8 -1.</_>
        <_>
          0 1 12 4 2.</_>
        <_>
          12 5 12 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 4 6 -1.</_>
        <_>
          7 7 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 6 10 -1.</_>
        <_>
          18 13 3 5 2.</_>
        <_>
          21 18 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 16 2 -1.</_>
        <_>
          0 9 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 7 4 -1.</_>
        <_>
          0 11 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 18 8 6 2.</_>
        <_>
          4 14 8 6 -1.</_>
        <_>
          12 14 8 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 8 12 -1.</_>
        <_>
          16 12 4 6 2.</_>
        <_>
          20 18 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 2 2 2.</_>
        <_>
          7 11 2 2 -1.</_>
        <_>
          11 11 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 2 7 2.</_>
        <_>
          11 16 2 7 -1.</_>
        <_>
          11 6 2 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 1 3 -1.</_>
        <_>
          7 1 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 16 4 3 -1.</_>
        <_>
          9 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 4 8 -1.</_>
        <_>
          3 15 2 4 2.</_>
        <_>
          5 19 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 12 6 -1.</_>
        <_>
          2 18 6 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 21 3 1 2.</_>
        <_>
          7 22 3 1 -1.</_>
        <_>
          5 20 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 3 3 -1.</_>
        <_>
          20 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 5 3 -1.</_>
        <_>
          4 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 6 3 -1.</_>
        <_>
          4 5 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 9 7 -1.</_>
        <_>
          16 8 3 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 18 3 6 -1.</_>
        <_>
          12 18 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 5 3 -1.</_>
        <_>
          14 7 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 17 8 3 -1.</_>
        <_>
          0 18 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 4 11 -1.</_>
        <_>
          1 2 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 10 -1.</_>
        <_>
          1 0 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 2 3 -1.</_>
        <_>
          6 1 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 3 6 -1.</_>
        <_>
          0 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 4 15 -1.</_>
        <_>
          18 5 2 15 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 12 7 3 -1.</_>
        <_>
          17 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 4 2 -1.</_>
        <_>
          10 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 6 2 -1.</_>
        <_>
          14 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 5 2 -1.</_>
        <_>
          0 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 6 1 -1.</_>
        <_>
          11 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 4 -1.</_>
        <_>
          15 6 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 12 2 2 -1.</_>
        <_>
          17 12 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 10 2 2.</_>
        <_>
          7 8 10 2 -1.</_>
        <_>
          11 12 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 3 7 -1.</_>
        <_>
          11 7 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 2 -1.</_>
        <_>
          9 7 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 3 3 -1.</_>
        <_>
          5 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 9 3 -1.</_>
        <_>
          3 6 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 3 4 -1.</_>
        <_>
          14 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 21 9 -1.</_>
        <_>
          3 16 21 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 24 6 -1.</_>
        <_>
          0 1 12 3 2.</_>
        <_>
          12 4 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 18 5 2 -1.</_>
        <_>
          4 16 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 18 4 2 2.</_>
        <_>
          9 12 4 2 -1.</_>
        <_>
          7 12 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 6 10 -1.</_>
        <_>
          3 13 3 5 2.</_>
        <_>
          6 18 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 18 8 6 -1.</_>
        <_>
          5 18 4 3 2.</_>
        <_>
          9 21 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 4 3 2.</_>
        <_>
          5 6 4 3 -1.</_>
        <_>
          3 12 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 6 5 -1.</_>
        <_>
          10 4 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 3 12 -1.</_>
        <_>
          15 9 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 22 10 2 -1.</_>
        <_>
          7 21 10 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 16 10 2.</_>
        <_>
          7 9 16 10 -1.</_>
        <_>
          1 9 16 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 9 3 -1.</_>
        <_>
          16 4 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 17 6 4 -1.</_>
        <_>
          5 17 3 2 2.</_>
        <_>
          8 19 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 17 8 2.</_>
        <_>
          7 13 17 8 -1.</_>
        <_>
          1 13 17 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 14 7 3 -1.</_>
        <_>
          9 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 3 3 -1.</_>
        <_>
          11 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 3 5 -1.</_>
        <_>
          19 15 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 9 9 14 -1.</_>
        <_>
          3 8 9 14 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 6 3 -1.</_>
        <_>
          9 16 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 3 -1.</_>
        <_>
          12 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 5 -1.</_>
        <_>
          11 7 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 16 6 3 2.</_>
        <_>
          8 5 6 3 -1.</_>
        <_>
          4 5 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 20 2 -1.</_>
        <_>
          1 1 20 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 3 3 -1.</_>
        <_>
          18 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 10 -1.</_>
        <_>
          3 6 9 5 2.</_>
        <_>
          12 11 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 6 2.</_>
        <_>
          7 8 6 6 -1.</_>
        <_>
          13 8 6 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 15 4 -1.</_>
        <_>
          8 10 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 5 3 -1.</_>
        <_>
          3 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 3 3 -1.</_>
        <_>
          4 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 4 3 -1.</_>
        <_>
          10 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 18 3 3 -1.</_>
        <_>
          13 18 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 19 1 2 -1.</_>
        <_>
          15 19 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 1 7 2.</_>
        <_>
          15 6 1 7 -1.</_>
        <_>
          11 6 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 4 6 -1.</_>
        <_>
          12 7 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 12 8 -1.</_>
        <_>
          6 10 6 4 2.</_>
        <_>
          12 14 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 10 9 -1.</_>
        <_>
          9 8 10 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 15 5 4 -1.</_>
        <_>
          5 16 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 4 8 -1.</_>
        <_>
          15 0 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 3 6 -1.</_>
        <_>
          12 17 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 3 -1.</_>
        <_>
          11 0 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 19 2 4 2.</_>
        <_>
          9 20 2 4 -1.</_>
        <_>
          7 18 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 16 3 2 -1.</_>
        <_>
          12 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 2 3 3 -1.</_>
        <_>
          21 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 22 20 2 -1.</_>
        <_>
          7 22 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 4 22 -1.</_>
        <_>
          20 2 2 11 2.</_>
        <_>
          22 13 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 13 -1.</_>
        <_>
          21 0 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 6 10 -1.</_>
        <_>
          14 1 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 23 21 1 -1.</_>
        <_>
          8 23 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 6 2.</_>
        <_>
          9 5 2 6 -1.</_>
        <_>
          13 5 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 3 3 -1.</_>
        <_>
          17 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 6 15 -1.</_>
        <_>
          19 4 2 15 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 6 3 2.</_>
        <_>
          2 16 6 3 -1.</_>
        <_>
          0 6 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 1 10 -1.</_>
        <_>
          12 17 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 2 3 -1.</_>
        <_>
          4 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 9 12 -1.</_>
        <_>
          8 8 9 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 6 3 -1.</_>
        <_>
          4 4 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 3 4 -1.</_>
        <_>
          10 19 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 3 -1.</_>
        <_>
          16 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 3 2 -1.</_>
        <_>
          19 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 15 6 3 2.</_>
        <_>
          17 12 6 3 -1.</_>
        <_>
          13 18 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 18 10 6 -1.</_>
        <_>
          11 18 5 3 2.</_>
        <_>
          16 21 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 6 1 -1.</_>
        <_>
          9 0 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 8 14 -1.</_>
        <_>
          15 10 4 7 2.</_>
        <_>
          19 17 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 3 9 -1.</_>
        <_>
          13 15 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 4 3 -1.</_>
        <_>
          5 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 6 3 -1.</_>
        <_>
          8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 13 3 3 -1.</_>
        <_>
          11 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 16 -1.</_>
        <_>
          0 8 3 8 2.</_>
        <_>
          3 16 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 18 3 -1.</_>
        <_>
          8 9 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 3 4 -1.</_>
        <_>
          17 19 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 4 20 -1.</_>
        <_>
          0 4 2 10 2.</_>
        <_>
          2 14 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 5 3 -1.</_>
        <_>
          1 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 4 4 -1.</_>
        <_>
          10 19 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 20 14 -1.</_>
        <_>
          12 10 10 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 20 16 -1.</_>
        <_>
          4 0 10 8 2.</_>
        <_>
          14 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 18 4 -1.</_>
        <_>
          6 6 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 10 4 -1.</_>
        <_>
          10 19 5 2 2.</_>
        <_>
          15 21 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 5 6 -1.</_>
        <_>
          17 14 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 4 6 -1.</_>
        <_>
          19 8 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 3 8 -1.</_>
        <_>
          2 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 4 4 -1.</_>
        <_>
          1 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 20 1 3 -1.</_>
        <_>
          15 21 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 17 5 3 -1.</_>
        <_>
          8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 6 18 -1.</_>
        <_>
          1 8 6 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 3 5 -1.</_>
        <_>
          11 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 4 3 -1.</_>
        <_>
          11 14 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 1 7 2.</_>
        <_>
          12 6 1 7 -1.</_>
        <_>
          8 6 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 18 8 -1.</_>
        <_>
          2 8 18 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 4 10 -1.</_>
        <_>
          18 14 2 5 2.</_>
        <_>
          20 19 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 3 2 -1.</_>
        <_>
          11 20 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 8 8 -1.</_>
        <_>
          15 8 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 13 6 8 -1.</_>
        <_>
          4 15 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 7 4 -1.</_>
        <_>
          9 16 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 3 3 -1.</_>
        <_>
          16 19 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 16 4 -1.</_>
        <_>
          8 20 8 2 2.</_>
        <_>
          16 22 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 11 4 -1.</_>
        <_>
          12 9 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 2 3 -1.</_>
        <_>
          10 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          6 6 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 17 4 3 -1.</_>
        <_>
          17 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 3 4 -1.</_>
        <_>
          0 3 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 4 3 -1.</_>
        <_>
          14 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 5 3 -1.</_>
        <_>
          14 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 3 5 -1.</_>
        <_>
          10 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 4 -1.</_>
        <_>
          2 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 6 12 -1.</_>
        <_>
          5 8 3 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 12 11 2.</_>
        <_>
          10 12 12 11 -1.</_>
        <_>
          2 10 12 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 14 4 6 -1.</_>
        <_>
          19 14 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 2 4 1 -1.</_>
        <_>
          15 2 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 2 3 -1.</_>
        <_>
          6 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 3 2 -1.</_>
        <_>
          5 0 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 17 1 2 -1.</_>
        <_>
          23 22 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 10 1 -1.</_>
        <_>
          14 6 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 4 8 -1.</_>
        <_>
          5 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 7 3 -1.</_>
        <_>
          3 15 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 17 18 6 -1.</_>
        <_>
          2 19 18 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 7 4 -1.</_>
        <_>
          9 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 15 2 6 -1.</_>
        <_>
          18 15 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 16 3 4 -1.</_>
        <_>
          3 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 12 14 2.</_>
        <_>
          9 0 12 14 -1.</_>
        <_>
          3 0 12 14 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 5 4 2.</_>
        <_>
          5 8 5 4 -1.</_>
        <_>
          19 4 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 6 3 -1.</_>
        <_>
          9 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 3 4 -1.</_>
        <_>
          11 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 9 1 -1.</_>
        <_>
          6 7 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 1 16 -1.</_>
        <_>
          23 0 1 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 1 11 -1.</_>
        <_>
          13 12 1 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 1 3 -1.</_>
        <_>
          8 11 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 3 3 11 -1.</_>
        <_>
          17 3 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 12 4 -1.</_>
        <_>
          7 11 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 21 18 1 -1.</_>
        <_>
          8 21 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 3 4 -1.</_>
        <_>
          4 7 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 9 5 1 2.</_>
        <_>
          19 11 5 1 -1.</_>
        <_>
          19 7 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 16 4 3 -1.</_>
        <_>
          12 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 4 2 -1.</_>
        <_>
          17 6 2 1 2.</_>
        <_>
          19 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 6 1 2.</_>
        <_>
          4 9 6 1 -1.</_>
        <_>
          14 5 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 4 2 -1.</_>
        <_>
          18 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 4 8 -1.</_>
        <_>
          8 0 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 3 3 -1.</_>
        <_>
          11 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 2 -1.</_>
        <_>
          8 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 8 4 -1.</_>
        <_>
          5 1 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 8 2 3 -1.</_>
        <_>
          19 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 4 3 -1.</_>
        <_>
          4 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 2 2 -1.</_>
        <_>
          6 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 4 3 -1.</_>
        <_>
          10 9 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 17 9 -1.</_>
        <_>
          4 8 17 3 3.</_></rects>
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
          16 1 8 21 -1.</_>
        <_>
          18 1 4 21 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 14 4 6 -1.</_>
        <_>
          21 15 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 5 4 -1.</_>
        <_>
          0 1 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 18 14 -1.</_>
        <_>
          2 0 9 7 2.</_>
        <_>
          11 7 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 4 -1.</_>
        <_>
          12 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 3 8 -1.</_>
        <_>
          11 5 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 4 9 -1.</_>
        <_>
          11 1 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 4 6 -1.</_>
        <_>
          10 15 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 17 17 6 -1.</_>
        <_>
          2 20 17 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 16 3 -1.</_>
        <_>
          10 7 8 3 2.</_></rects>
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
          4 6 1 15 2.</_>
        <_>
          0 9 1 15 -1.</_>
        <_>
          8 3 1 15 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 6 4 -1.</_>
        <_>
          3 1 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 2 10 -1.</_>
        <_>
          0 5 1 5 2.</_>
        <_>
          1 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 4 6 -1.</_>
        <_>
          1 7 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 6 6 -1.</_>
        <_>
          15 14 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 12 -1.</_>
        <_>
          8 17 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 4 8 -1.</_>
        <_>
          7 10 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 6 4 -1.</_>
        <_>
          18 15 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 5 3 -1.</_>
        <_>
          8 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 5 8 -1.</_>
        <_>
          6 14 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 3 3 -1.</_>
        <_>
          10 19 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 5 4 -1.</_>
        <_>
          4 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 2 14 -1.</_>
        <_>
          6 0 1 7 2.</_>
        <_>
          7 7 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 6 3 -1.</_>
        <_>
          0 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 2 2 -1.</_>
        <_>
          9 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 4 2 -1.</_>
        <_>
          12 2 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 4 4 -1.</_>
        <_>
          10 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          3 5 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 6 -1.</_>
        <_>
          4 0 4 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 6 2 -1.</_>
        <_>
          4 3 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 6 6 -1.</_>
        <_>
          11 8 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 2 4 -1.</_>
        <_>
          17 8 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 6 15 2.</_>
        <_>
          6 5 6 15 -1.</_>
        <_>
          12 5 6 15 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 3 2 -1.</_>
        <_>
          14 8 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 2 2 -1.</_>
        <_>
          12 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 15 4 -1.</_>
        <_>
          9 5 5 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 2 -1.</_>
        <_>
          8 8 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 9 6 -1.</_>
        <_>
          6 3 9 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 10 2 -1.</_>
        <_>
          14 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 2 4 -1.</_>
        <_>
          15 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 8 12 -1.</_>
        <_>
          4 12 8 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 6 12 -1.</_>
        <_>
          4 11 3 6 2.</_>
        <_>
          7 17 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 19 8 2 -1.</_>
        <_>
          6 19 4 1 2.</_>
        <_>
          10 20 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 21 1 1 2.</_>
        <_>
          13 22 1 1 -1.</_>
        <_>
          15 20 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 12 9 -1.</_>
        <_>
          10 13 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 19 5 4 -1.</_>
        <_>
          16 20 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 15 3 6 -1.</_>
        <_>
          20 16 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 6 1 -1.</_>
        <_>
          10 0 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 4 6 -1.</_>
        <_>
          13 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 5 4 -1.</_>
        <_>
          0 9 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 6 2 -1.</_>
        <_>
          7 7 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 4 12 -1.</_>
        <_>
          17 9 2 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 20 14 4 -1.</_>
        <_>
          10 20 7 2 2.</_>
        <_>
          17 22 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 3 11 -1.</_>
        <_>
          7 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 3 12 -1.</_>
        <_>
          20 6 1 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 3 2 -1.</_>
        <_>
          19 15 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 2 16 -1.</_>
        <_>
          11 12 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 10 4 -1.</_>
        <_>
          6 14 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 2 10 2.</_>
        <_>
          1 0 2 10 -1.</_>
        <_>
          21 0 2 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 2 6 -1.</_>
        <_>
          16 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 5 6 -1.</_>
        <_>
          7 4 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 9 4 10 -1.</_>
        <_>
          5 14 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 21 4 2 -1.</_>
        <_>
          11 20 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 8 10 -1.</_>
        <_>
          14 0 4 5 2.</_>
        <_>
          18 5 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 8 10 2.</_>
        <_>
          11 8 8 10 -1.</_>
        <_>
          5 8 8 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 2 4 -1.</_>
        <_>
          10 18 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 10 6 -1.</_>
        <_>
          7 15 5 3 2.</_>
        <_>
          12 18 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 18 1 3 -1.</_>
        <_>
          18 11 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 15 1 2.</_>
        <_>
          9 5 15 1 -1.</_>
        <_>
          9 21 15 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 5 4 -1.</_>
        <_>
          10 19 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 6 -1.</_>
        <_>
          0 0 12 3 2.</_>
        <_>
          12 3 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 3 3 -1.</_>
        <_>
          3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 4 -1.</_>
        <_>
          4 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 18 3 3 -1.</_>
        <_>
          5 19 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 4 3 -1.</_>
        <_>
          16 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 6 2 14 -1.</_>
        <_>
          23 13 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 16 -1.</_>
        <_>
          22 12 2 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 6 4 -1.</_>
        <_>
          14 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 4 7 -1.</_>
        <_>
          12 6 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 5 -1.</_>
        <_>
          12 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 6 3 -1.</_>
        <_>
          8 1 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 2 10 2.</_>
        <_>
          0 0 2 10 -1.</_>
        <_>
          4 2 2 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 17 2 -1.</_>
        <_>
          6 8 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 18 -1.</_>
        <_>
          2 0 2 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 10 2 -1.</_>
        <_>
          9 8 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 12 2 -1.</_>
        <_>
          9 8 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 10 2 -1.</_>
        <_>
          19 3 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 4 2 -1.</_>
        <_>
          16 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 4 10 -1.</_>
        <_>
          18 6 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 4 2 3 -1.</_>
        <_>
          16 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 4 5 -1.</_>
        <_>
          6 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 3 -1.</_>
        <_>
          16 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 16 12 -1.</_>
        <_>
          5 5 8 6 2.</_>
        <_>
          13 11 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 3 -1.</_>
        <_>
          0 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 3 3 -1.</_>
        <_>
          11 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 12 11 -1.</_>
        <_>
          9 0 6 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 22 18 2 -1.</_>
        <_>
          10 22 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 6 -1.</_>
        <_>
          11 7 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 4 6 -1.</_>
        <_>
          11 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 3 1 -1.</_>
        <_>
          18 11 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 8 8 -1.</_>
        <_>
          10 8 8 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 3 13 -1.</_>
        <_>
          5 0 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 16 2 3 -1.</_>
        <_>
          17 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 6 9 -1.</_>
        <_>
          0 10 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 6 3 -1.</_>
        <_>
          9 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 3 3 -1.</_>
        <_>
          12 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 3 4 -1.</_>
        <_>
          10 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 2 8 -1.</_>
        <_>
          10 14 1 4 2.</_>
        <_>
          11 18 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 15 9 -1.</_>
        <_>
          5 4 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 4 3 -1.</_>
        <_>
          2 11 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 21 7 3 -1.</_>
        <_>
          14 22 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 3 3 -1.</_>
        <_>
          6 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 6 12 -1.</_>
        <_>
          3 12 3 6 2.</_>
        <_>
          6 18 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 12 9 -1.</_>
        <_>
          5 15 12 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 17 6 2 -1.</_>
        <_>
          13 17 3 1 2.</_>
        <_>
          16 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 19 10 -1.</_>
        <_>
          0 9 19 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 4 2.</_>
        <_>
          10 11 8 4 -1.</_>
        <_>
          4 11 8 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 4 5 8 -1.</_>
        <_>
          19 6 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 17 2 4 -1.</_>
        <_>
          17 18 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 3 3 -1.</_>
        <_>
          6 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 14 -1.</_>
        <_>
          21 0 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 3 4 9 -1.</_>
        <_>
          21 3 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 14 6 10 -1.</_>
        <_>
          2 14 3 5 2.</_>
        <_>
          5 19 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 18 4 3 -1.</_>
        <_>
          4 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 1 2 -1.</_>
        <_>
          6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 8 2 -1.</_>
        <_>
          5 14 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 16 4 2 -1.</_>
        <_>
          7 17 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 14 4 1 -1.</_>
        <_>
          16 18 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 4 2 -1.</_>
        <_>
          0 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 4 6 2.</_>
        <_>
          12 9 4 6 -1.</_>
        <_>
          8 9 4 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 15 5 3 -1.</_>
        <_>
          17 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 3 9 -1.</_>
        <_>
          9 15 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 5 -1.</_>
        <_>
          10 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 6 4 -1.</_>
        <_>
          10 9 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 6 7 -1.</_>
        <_>
          19 2 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 6 3 2 -1.</_>
        <_>
          16 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 5 3 -1.</_>
        <_>
          6 17 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 5 3 -1.</_>
        <_>
          8 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 2 3 -1.</_>
        <_>
          11 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 7 4 -1.</_>
        <_>
          8 21 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 19 3 2 -1.</_>
        <_>
          9 20 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 2 2 14 -1.</_>
        <_>
          8 15 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 8 2 -1.</_>
        <_>
          10 0 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 6 1 -1.</_>
        <_>
          8 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 6 2 -1.</_>
        <_>
          3 19 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 7 8 -1.</_>
        <_>
          10 10 7 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 7 6 6 -1.</_>
        <_>
          13 7 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 4 8 -1.</_>
        <_>
          16 5 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 3 4 6 -1.</_>
        <_>
          20 5 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 3 3 -1.</_>
        <_>
          10 18 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 17 10 3 -1.</_>
        <_>
          8 18 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 3 3 -1.</_>
        <_>
          9 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 6 1 -1.</_>
        <_>
          11 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 8 -1.</_>
        <_>
          12 5 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 8 9 -1.</_>
        <_>
          11 3 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 5 10 -1.</_>
        <_>
          12 13 5 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 1 3 -1.</_>
        <_>
          16 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 3 -1.</_>
        <_>
          15 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 3 -1.</_>
        <_>
          9 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 9 -1.</_>
        <_>
          7 1 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 15 4 5 -1.</_>
        <_>
          21 16 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 18 3 1 -1.</_>
        <_>
          10 19 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 18 3 3 -1.</_>
        <_>
          16 19 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 9 2 4 -1.</_>
        <_>
          6 9 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 10 4 9 -1.</_>
        <_>
          4 10 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          4 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 14 3 6 -1.</_>
        <_>
          20 15 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 5 4 2.</_>
        <_>
          1 4 5 4 -1.</_>
        <_>
          13 8 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 3 12 -1.</_>
        <_>
          2 7 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 9 -1.</_>
        <_>
          15 8 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 4 -1.</_>
        <_>
          10 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 4 13 -1.</_>
        <_>
          2 9 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 4 3 -1.</_>
        <_>
          11 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 9 3 -1.</_>
        <_>
          8 15 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 17 6 4 -1.</_>
        <_>
          14 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 6 5 -1.</_>
        <_>
          12 19 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 5 12 -1.</_>
        <_>
          17 4 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 14 2 -1.</_>
        <_>
          5 8 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 4 5 -1.</_>
        <_>
          7 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 3 9 -1.</_>
        <_>
          11 13 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 3 3 -1.</_>
        <_>
          5 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 3 -1.</_>
        <_>
          9 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 3 2 -1.</_>
        <_>
          16 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 6 4 -1.</_>
        <_>
          15 6 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 2 -1.</_>
        <_>
          15 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 2 2 2 -1.</_>
        <_>
          13 2 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 4 7 -1.</_>
        <_>
          13 3 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 1 6 -1.</_>
        <_>
          16 5 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 2 4 -1.</_>
        <_>
          0 0 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 1 5 -1.</_>
        <_>
          9 1 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 6 7 -1.</_>
        <_>
          13 6 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 1 1 -1.</_>
        <_>
          0 0 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 5 4 -1.</_>
        <_>
          6 4 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 5 3 -1.</_>
        <_>
          6 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 5 3 -1.</_>
        <_>
          8 7 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 2 6 -1.</_>
        <_>
          12 14 1 3 2.</_>
        <_>
          13 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 6 12 -1.</_>
        <_>
          15 12 3 6 2.</_>
        <_>
          18 18 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 16 6 4 2.</_>
        <_>
          14 15 6 4 -1.</_>
        <_>
          12 15 6 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 17 1 3 -1.</_>
        <_>
          12 18 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 18 4 4 -1.</_>
        <_>
          19 19 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 12 6 -1.</_>
        <_>
          1 2 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 6 3 -1.</_>
        <_>
          14 10 3 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 11 5 3 -1.</_>
        <_>
          9 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 5 -1.</_>
        <_>
          16 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 4 3 -1.</_>
        <_>
          14 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 2 2 -1.</_>
        <_>
          10 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          5 13 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 8 -1.</_>
        <_>
          11 7 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 4 2 -1.</_>
        <_>
          20 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 8 3 3 -1.</_>
        <_>
          12 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 2 24 -1.</_>
        <_>
          23 12 1 12 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 17 4 2 -1.</_>
        <_>
          8 18 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 2 2 18 -1.</_>
        <_>
          19 2 1 9 2.</_>
        <_>
          20 11 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 6 21 -1.</_>
        <_>
          18 8 6 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 6 -1.</_>
        <_>
          16 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 4 4 -1.</_>
        <_>
          17 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 12 1 -1.</_>
        <_>
          1 0 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 2 18 -1.</_>
        <_>
          15 14 1 9 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 4 4 -1.</_>
        <_>
          21 0 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 14 2 -1.</_>
        <_>
          17 0 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 2 -1.</_>
        <_>
          16 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 6 3 -1.</_>
        <_>
          8 15 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 3 -1.</_>
        <_>
          15 10 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 3 -1.</_>
        <_>
          16 8 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 15 4 5 -1.</_>
        <_>
          19 16 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 12 3 4 -1.</_>
        <_>
          10 12 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 17 2 1 2.</_>
        <_>
          11 16 2 1 -1.</_>
        <_>
          11 18 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 16 10 3 -1.</_>
        <_>
          6 17 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 7 -1.</_>
        <_>
          12 0 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 2 3 -1.</_>
        <_>
          2 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 8 12 -1.</_>
        <_>
          8 15 8 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 4 4 -1.</_>
        <_>
          11 17 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 3 7 -1.</_>
        <_>
          16 4 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 14 11 10 -1.</_>
        <_>
          1 19 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 14 12 2.</_>
        <_>
          7 2 14 12 -1.</_>
        <_>
          3 2 14 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 5 4 -1.</_>
        <_>
          19 3 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 2 11 -1.</_>
        <_>
          6 7 2 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 3 3 -1.</_>
        <_>
          11 8 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 4 12 -1.</_>
        <_>
          0 11 2 6 2.</_>
        <_>
          2 17 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 4 6 -1.</_>
        <_>
          1 14 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 16 5 3 -1.</_>
        <_>
          5 17 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 20 8 4 -1.</_>
        <_>
          5 20 4 2 2.</_>
        <_>
          9 22 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 3 10 -1.</_>
        <_>
          11 14 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 7 3 -1.</_>
        <_>
          17 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 1 11 -1.</_>
        <_>
          0 7 1 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 19 18 2 -1.</_>
        <_>
          0 22 18 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 3 -1.</_>
        <_>
          15 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 3 4 -1.</_>
        <_>
          16 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 7 3 -1.</_>
        <_>
          13 4 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 3 3 -1.</_>
        <_>
          11 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 6 3 3 -1.</_>
        <_>
          21 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 3 1 -1.</_>
        <_>
          9 7 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 8 14 3 -1.</_>
        <_>
          10 9 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 2 4 2.</_>
        <_>
          5 5 2 4 -1.</_>
        <_>
          17 5 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 5 1 2.</_>
        <_>
          19 6 5 1 -1.</_>
        <_>
          13 6 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 15 3 1 2.</_>
        <_>
          6 18 3 1 -1.</_>
        <_>
          2 12 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 6 -1.</_>
        <_>
          13 17 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 20 -1.</_>
        <_>
          21 3 2 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 23 4 1 2.</_>
        <_>
          16 18 4 1 -1.</_>
        <_>
          16 18 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 14 4 -1.</_>
        <_>
          0 20 7 2 2.</_>
        <_>
          7 22 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 17 5 2 -1.</_>
        <_>
          17 17 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 4 2 3 -1.</_>
        <_>
          17 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 7 2 -1.</_>
        <_>
          2 14 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 1 8 -1.</_>
        <_>
          5 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 6 10 -1.</_>
        <_>
          6 5 3 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 12 -1.</_>
        <_>
          18 0 4 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 10 6 -1.</_>
        <_>
          16 8 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 6 10 -1.</_>
        <_>
          16 14 3 5 2.</_>
        <_>
          19 19 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 12 1 2.</_>
        <_>
          4 0 12 1 -1.</_>
        <_>
          8 0 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 20 10 4 -1.</_>
        <_>
          2 20 5 2 2.</_>
        <_>
          7 22 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 20 4 3 -1.</_>
        <_>
          5 21 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 16 1 3 -1.</_>
        <_>
          15 19 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 14 -1.</_>
        <_>
          18 7 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 20 8 3 -1.</_>
        <_>
          7 21 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 3 5 -1.</_>
        <_>
          13 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 2 -1.</_>
        <_>
          18 1 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 10 -1.</_>
        <_>
          20 0 2 5 2.</_>
        <_>
          22 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 4 3 -1.</_>
        <_>
          12 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 4 5 -1.</_>
        <_>
          11 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 8 4 -1.</_>
        <_>
          11 5 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 4 14 -1.</_>
        <_>
          20 8 2 7 2.</_>
        <_>
          22 15 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 3 5 -1.</_>
        <_>
          16 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 18 3 3 -1.</_>
        <_>
          14 19 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 6 2 2 -1.</_>
        <_>
          19 6 1 1 2.</_>
        <_>
          20 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 12 8 -1.</_>
        <_>
          7 8 6 4 2.</_>
        <_>
          13 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 3 3 -1.</_>
        <_>
          3 18 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 10 2 -1.</_>
        <_>
          14 3 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 1 1 13 2.</_>
        <_>
          23 0 1 13 -1.</_>
        <_>
          17 2 1 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 2 3 -1.</_>
        <_>
          1 2 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 8 2 -1.</_>
        <_>
          0 5 4 1 2.</_>
        <_>
          4 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 2 -1.</_>
        <_>
          6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 20 10 -1.</_>
        <_>
          2 0 10 5 2.</_>
        <_>
          12 5 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 4 -1.</_>
        <_>
          10 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 6 4 -1.</_>
        <_>
          9 14 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 15 3 -1.</_>
        <_>
          11 7 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 4 12 -1.</_>
        <_>
          11 2 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 3 3 -1.</_>
        <_>
          10 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 17 6 2 -1.</_>
        <_>
          1 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 3 2 -1.</_>
        <_>
          13 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 2 1 2.</_>
        <_>
          17 1 2 1 -1.</_>
        <_>
          11 1 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 3 10 -1.</_>
        <_>
          6 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 16 6 -1.</_>
        <_>
          3 7 8 3 2.</_>
        <_>
          11 10 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 2 6 -1.</_>
        <_>
          23 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 18 2 -1.</_>
        <_>
          0 10 9 1 2.</_>
        <_>
          9 11 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 3 4 -1.</_>
        <_>
          6 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 8 14 -1.</_>
        <_>
          0 7 4 7 2.</_>
        <_>
          4 14 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 3 10 -1.</_>
        <_>
          9 8 3 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 16 3 2.</_>
        <_>
          0 7 16 3 -1.</_>
        <_>
          8 11 16 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 8 14 -1.</_>
        <_>
          10 2 4 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 7 6 -1.</_>
        <_>
          9 20 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 10 -1.</_>
        <_>
          16 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 3 -1.</_>
        <_>
          11 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 17 13 2.</_>
        <_>
          1 0 17 13 -1.</_>
        <_>
          5 0 17 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 7 8 -1.</_>
        <_>
          2 9 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 17 6 2 -1.</_>
        <_>
          5 17 3 1 2.</_>
        <_>
          8 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 4 10 -1.</_>
        <_>
          4 5 2 5 2.</_>
        <_>
          6 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 3 1 2.</_>
        <_>
          19 12 3 1 -1.</_>
        <_>
          17 16 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 7 3 -1.</_>
        <_>
          9 16 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 4 3 -1.</_>
        <_>
          9 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 15 4 1 -1.</_>
        <_>
          7 19 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 4 1 -1.</_>
        <_>
          6 20 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 8 8 -1.</_>
        <_>
          14 0 4 4 2.</_>
        <_>
          18 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 3 2 -1.</_>
        <_>
          3 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 4 9 -1.</_>
        <_>
          0 6 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 4 2 -1.</_>
        <_>
          4 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 20 -1.</_>
        <_>
          2 0 2 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 5 10 -1.</_>
        <_>
          13 5 5 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 16 4 3 -1.</_>
        <_>
          3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 2 4 -1.</_>
        <_>
          11 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 2 3 -1.</_>
        <_>
          20 0 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 16 3 5 -1.</_>
        <_>
          20 17 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 8 5 4 -1.</_>
        <_>
          19 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 1 5 2.</_>
        <_>
          0 5 1 5 -1.</_>
        <_>
          4 5 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 19 8 3 -1.</_>
        <_>
          15 20 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 2 2 -1.</_>
        <_>
          11 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 4 8 -1.</_>
        <_>
          10 15 2 4 2.</_>
        <_>
          12 19 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 3 3 -1.</_>
        <_>
          10 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 1 7 2.</_>
        <_>
          8 6 1 7 -1.</_>
        <_>
          12 6 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 14 3 2.</_>
        <_>
          8 2 14 3 -1.</_>
        <_>
          2 6 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 6 8 -1.</_>
        <_>
          14 0 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 2 3 -1.</_>
        <_>
          10 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 15 2 8 -1.</_>
        <_>
          11 15 1 4 2.</_>
        <_>
          12 19 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 5 2 -1.</_>
        <_>
          16 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 22 20 1 -1.</_>
        <_>
          7 22 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 4 12 -1.</_>
        <_>
          16 3 4 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 10 1 3 -1.</_>
        <_>
          7 11 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 7 5 4 -1.</_>
        <_>
          19 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 3 4 -1.</_>
        <_>
          6 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 3 7 -1.</_>
        <_>
          11 6 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 3 2 -1.</_>
        <_>
          6 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 10 2 -1.</_>
        <_>
          7 8 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 3 1 -1.</_>
        <_>
          10 21 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 3 6 -1.</_>
        <_>
          11 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 4 7 -1.</_>
        <_>
          20 3 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 14 9 9 -1.</_>
        <_>
          12 17 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 2 14 -1.</_>
        <_>
          9 15 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 4 2 -1.</_>
        <_>
          10 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 2 3 -1.</_>
        <_>
          11 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 2 -1.</_>
        <_>
          4 1 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 21 4 3 -1.</_>
        <_>
          10 21 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 17 5 1 2.</_>
        <_>
          17 15 5 1 -1.</_>
        <_>
          13 19 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 3 3 -1.</_>
        <_>
          6 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 2 -1.</_>
        <_>
          0 0 12 1 2.</_>
        <_>
          12 1 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 3 2 -1.</_>
        <_>
          16 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 4 2 -1.</_>
        <_>
          15 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 1 2 2.</_>
        <_>
          5 20 1 2 -1.</_>
        <_>
          23 20 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 8 1 -1.</_>
        <_>
          20 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 5 17 -1.</_>
        <_>
          10 2 5 17 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 19 8 3 -1.</_>
        <_>
          0 20 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 3 3 -1.</_>
        <_>
          11 18 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 4 3 -1.</_>
        <_>
          3 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 10 8 -1.</_>
        <_>
          7 15 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 15 17 3 -1.</_>
        <_>
          0 16 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 4 3 -1.</_>
        <_>
          5 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 7 1 2.</_>
        <_>
          13 8 7 1 -1.</_>
        <_>
          5 8 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 3 2 -1.</_>
        <_>
          15 8 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 3 2 -1.</_>
        <_>
          4 1 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 6 1 -1.</_>
        <_>
          12 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 4 5 -1.</_>
        <_>
          10 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 3 4 -1.</_>
        <_>
          10 21 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 5 2 -1.</_>
        <_>
          10 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 8 14 -1.</_>
        <_>
          0 10 4 7 2.</_>
        <_>
          4 17 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 5 3 -1.</_>
        <_>
          16 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 9 -1.</_>
        <_>
          13 4 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 2 3 -1.</_>
        <_>
          14 7 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 17 3 4 -1.</_>
        <_>
          19 18 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 8 -1.</_>
        <_>
          22 0 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 12 14 -1.</_>
        <_>
          9 2 6 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 17 6 3 -1.</_>
        <_>
          16 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 4 3 -1.</_>
        <_>
          4 1 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 3 5 3 -1.</_>
        <_>
          14 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 4 3 -1.</_>
        <_>
          15 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 3 4 -1.</_>
        <_>
          12 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 6 3 -1.</_>
        <_>
          9 9 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 2 2 2.</_>
        <_>
          13 6 2 2 -1.</_>
        <_>
          17 6 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 18 4 2 2.</_>
        <_>
          13 20 4 2 -1.</_>
        <_>
          17 16 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 2 4 -1.</_>
        <_>
          15 19 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 16 6 2 -1.</_>
        <_>
          8 16 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 3 4 -1.</_>
        <_>
          4 1 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 5 2 8 -1.</_>
        <_>
          0 5 1 4 2.</_>
        <_>
          1 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 2 3 -1.</_>
        <_>
          18 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 2 -1.</_>
        <_>
          15 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 20 2 2.</_>
        <_>
          4 5 20 2 -1.</_>
        <_>
          0 5 20 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 3 4 -1.</_>
        <_>
          1 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 1 2 3 -1.</_>
        <_>
          21 1 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 21 7 3 -1.</_>
        <_>
          2 22 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 6 12 -1.</_>
        <_>
          11 1 3 6 2.</_>
        <_>
          14 7 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 4 4 -1.</_>
        <_>
          17 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 9 -1.</_>
        <_>
          8 3 8 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 2 2 -1.</_>
        <_>
          10 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          10 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 6 7 2.</_>
        <_>
          11 7 6 7 -1.</_>
        <_>
          7 7 6 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 4 -1.</_>
        <_>
          9 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 19 4 -1.</_>
        <_>
          2 10 19 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 3 4 -1.</_>
        <_>
          10 18 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 3 2 8 -1.</_>
        <_>
          17 8 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 15 5 8 -1.</_>
        <_>
          17 19 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 5 2 -1.</_>
        <_>
          19 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 3 3 -1.</_>
        <_>
          19 20 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 3 4 -1.</_>
        <_>
          20 1 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 8 16 -1.</_>
        <_>
          3 7 4 8 2.</_>
        <_>
          7 15 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 7 3 -1.</_>
        <_>
          5 15 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 8 16 -1.</_>
        <_>
          8 5 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 13 8 -1.</_>
        <_>
          6 7 13 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 2 3 -1.</_>
        <_>
          17 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 4 3 -1.</_>
        <_>
          6 3 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 6 2 -1.</_>
        <_>
          6 5 3 1 2.</_>
        <_>
          9 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 1 -1.</_>
        <_>
          8 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 4 10 -1.</_>
        <_>
          16 4 2 5 2.</_>
        <_>
          18 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 2 -1.</_>
        <_>
          14 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 4 2 -1.</_>
        <_>
          19 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 7 -1.</_>
        <_>
          19 10 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 2 3 -1.</_>
        <_>
          3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 3 -1.</_>
        <_>
          15 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 16 6 5 2.</_>
        <_>
          11 13 6 5 -1.</_>
        <_>
          9 13 6 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          10 20 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 4 3 -1.</_>
        <_>
          12 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 6 5 -1.</_>
        <_>
          10 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 16 18 -1.</_>
        <_>
          6 6 8 9 2.</_>
        <_>
          14 15 8 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 3 2 -1.</_>
        <_>
          12 19 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 1 3 -1.</_>
        <_>
          17 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 2 2 -1.</_>
        <_>
          15 6 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 3 3 -1.</_>
        <_>
          17 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 9 6 -1.</_>
        <_>
          14 6 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 16 8 -1.</_>
        <_>
          6 9 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 16 14 -1.</_>
        <_>
          1 6 8 7 2.</_>
        <_>
          9 13 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 3 3 -1.</_>
        <_>
          8 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 13 2 2.</_>
        <_>
          3 22 13 2 -1.</_>
        <_>
          1 4 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 14 7 2.</_>
        <_>
          8 17 14 7 -1.</_>
        <_>
          6 17 14 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 7 4 -1.</_>
        <_>
          3 14 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 4 4 8 -1.</_>
        <_>
          2 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 16 8 -1.</_>
        <_>
          4 0 8 4 2.</_>
        <_>
          12 4 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 2 16 -1.</_>
        <_>
          19 0 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 2 -1.</_>
        <_>
          10 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 15 4 3 -1.</_>
        <_>
          4 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 2 14 -1.</_>
        <_>
          9 5 1 7 2.</_>
        <_>
          10 12 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 3 2 -1.</_>
        <_>
          13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 12 -1.</_>
        <_>
          18 0 1 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 5 4 2.</_>
        <_>
          0 12 5 4 -1.</_>
        <_>
          6 18 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 4 20 -1.</_>
        <_>
          1 0 2 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 4 8 -1.</_>
        <_>
          21 2 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 3 1 17 2.</_>
        <_>
          23 6 1 17 -1.</_>
        <_>
          19 0 1 17 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 18 10 2 -1.</_>
        <_>
          4 9 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 3 4 3 -1.</_>
        <_>
          20 3 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 1 4 3 -1.</_>
        <_>
          11 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 2 14 -1.</_>
        <_>
          22 4 1 7 2.</_>
        <_>
          23 11 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 2 4 -1.</_>
        <_>
          11 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 7 3 -1.</_>
        <_>
          10 18 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 3 3 -1.</_>
        <_>
          11 19 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 14 6 3 -1.</_>
        <_>
          6 15 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 17 8 4 -1.</_>
        <_>
          2 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 16 2 -1.</_>
        <_>
          6 9 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 6 1 -1.</_>
        <_>
          15 0 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 12 4 -1.</_>
        <_>
          13 5 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 2 16 -1.</_>
        <_>
          0 8 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 4 2 -1.</_>
        <_>
          1 8 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 21 3 3 -1.</_>
        <_>
          13 9 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 4 -1.</_>
        <_>
          9 5 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 6 1 -1.</_>
        <_>
          6 10 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 4 6 11 -1.</_>
        <_>
          17 6 2 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 15 3 6 -1.</_>
        <_>
          10 15 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 18 10 -1.</_>
        <_>
          6 3 9 5 2.</_>
        <_>
          15 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 4 3 -1.</_>
        <_>
          10 6 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 4 -1.</_>
        <_>
          10 11 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          9 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 3 -1.</_>
        <_>
          8 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 15 3 5 -1.</_>
        <_>
          16 16 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 18 2 3 -1.</_>
        <_>
          12 19 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 4 2 -1.</_>
        <_>
          9 2 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 1 6 -1.</_>
        <_>
          15 5 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 4 2 -1.</_>
        <_>
          13 13 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 3 -1.</_>
        <_>
          18 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 2 3 -1.</_>
        <_>
          11 20 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 14 2 -1.</_>
        <_>
          11 19 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 13 2 -1.</_>
        <_>
          3 11 13 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 4 1 2.</_>
        <_>
          16 4 4 1 -1.</_>
        <_>
          16 6 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 5 3 -1.</_>
        <_>
          15 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 4 3 -1.</_>
        <_>
          10 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 3 3 -1.</_>
        <_>
          10 10 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 2 2 8 2.</_>
        <_>
          14 1 2 8 -1.</_>
        <_>
          16 3 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 5 -1.</_>
        <_>
          9 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 1 3 -1.</_>
        <_>
          9 9 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 1 2 -1.</_>
        <_>
          7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 1 3 -1.</_>
        <_>
          6 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 19 14 2 2.</_>
        <_>
          2 22 14 2 -1.</_>
        <_>
          8 16 14 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 3 3 -1.</_>
        <_>
          17 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 12 -1.</_>
        <_>
          22 11 2 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 20 19 -1.</_>
        <_>
          7 4 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 22 6 2 -1.</_>
        <_>
          4 22 3 1 2.</_>
        <_>
          7 23 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 13 3 -1.</_>
        <_>
          6 15 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 2 3 -1.</_>
        <_>
          11 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 3 3 -1.</_>
        <_>
          10 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 1 -1.</_>
        <_>
          14 2 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 3 2 -1.</_>
        <_>
          11 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 1 5 -1.</_>
        <_>
          15 18 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 20 8 1 -1.</_>
        <_>
          13 9 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 3 2 -1.</_>
        <_>
          1 10 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 12 20 -1.</_>
        <_>
          0 3 6 10 2.</_>
        <_>
          6 13 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 4 3 -1.</_>
        <_>
          12 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 4 3 -1.</_>
        <_>
          11 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 8 3 -1.</_>
        <_>
          9 3 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 14 6 4 -1.</_>
        <_>
          0 15 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 3 -1.</_>
        <_>
          15 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 5 1 -1.</_>
        <_>
          9 6 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 6 4 2.</_>
        <_>
          10 4 6 4 -1.</_>
        <_>
          8 4 6 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 3 8 -1.</_>
        <_>
          7 7 3 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 12 11 -1.</_>
        <_>
          7 9 12 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 20 8 4 -1.</_>
        <_>
          11 20 4 2 2.</_>
        <_>
          15 22 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 12 2 -1.</_>
        <_>
          5 17 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 14 6 2 2.</_>
        <_>
          10 19 6 2 -1.</_>
        <_>
          8 19 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 5 2 -1.</_>
        <_>
          0 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 3 6 -1.</_>
        <_>
          1 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 14 4 -1.</_>
        <_>
          9 19 7 2 2.</_>
        <_>
          16 21 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          0 22 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 3 3 -1.</_>
        <_>
          14 21 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 3 6 -1.</_>
        <_>
          12 8 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 10 6 -1.</_>
        <_>
          7 13 5 3 2.</_>
        <_>
          12 16 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 3 -1.</_>
        <_>
          16 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 4 4 -1.</_>
        <_>
          7 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 1 2 -1.</_>
        <_>
          6 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 1 1 -1.</_>
        <_>
          14 2 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 12 8 -1.</_>
        <_>
          7 8 12 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 9 4 -1.</_>
        <_>
          7 10 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 16 14 8 -1.</_>
        <_>
          8 18 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 6 5 -1.</_>
        <_>
          11 8 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 20 11 -1.</_>
        <_>
          6 1 10 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 1 4 -1.</_>
        <_>
          8 5 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 1 8 -1.</_>
        <_>
          11 20 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 2 4 -1.</_>
        <_>
          0 20 1 2 2.</_>
        <_>
          1 22 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 3 3 -1.</_>
        <_>
          10 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 3 1 -1.</_>
        <_>
          17 10 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 3 1 3 -1.</_>
        <_>
          6 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 4 2 -1.</_>
        <_>
          5 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 4 1 -1.</_>
        <_>
          5 1 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 2 4 -1.</_>
        <_>
          5 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 2 4 2.</_>
        <_>
          7 10 2 4 -1.</_>
        <_>
          13 6 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 2 -1.</_>
        <_>
          15 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 8 4 3 -1.</_>
        <_>
          20 9 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 7 10 6 -1.</_>
        <_>
          13 9 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 2 4 -1.</_>
        <_>
          0 4 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 2 2 -1.</_>
        <_>
          7 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 4 1 7 2.</_>
        <_>
          12 2 1 7 -1.</_>
        <_>
          6 6 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 2 2 -1.</_>
        <_>
          7 16 1 1 2.</_>
        <_>
          8 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 2 -1.</_>
        <_>
          6 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 5 4 -1.</_>
        <_>
          15 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 4 3 -1.</_>
        <_>
          16 11 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 2 6 2 -1.</_>
        <_>
          16 0 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          13 0 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 5 -1.</_>
        <_>
          13 5 6 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 16 12 -1.</_>
        <_>
          2 2 8 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 7 3 -1.</_>
        <_>
          8 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 3 6 2.</_>
        <_>
          5 0 3 6 -1.</_>
        <_>
          11 8 3 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 21 4 3 -1.</_>
        <_>
          11 21 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 2 2 -1.</_>
        <_>
          6 3 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 11 7 3 -1.</_>
        <_>
          9 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 3 3 -1.</_>
        <_>
          11 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 5 6 -1.</_>
        <_>
          19 4 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 7 20 -1.</_>
        <_>
          0 9 7 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 17 16 6 -1.</_>
        <_>
          0 17 8 3 2.</_>
        <_>
          8 20 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 21 9 3 -1.</_>
        <_>
          15 22 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 4 2 4 -1.</_>
        <_>
          19 4 1 2 2.</_>
        <_>
          20 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 3 -1.</_>
        <_>
          0 1 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 2 6 -1.</_>
        <_>
          1 0 1 3 2.</_>
        <_>
          2 3 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 4 4 -1.</_>
        <_>
          11 20 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 2 16 -1.</_>
        <_>
          7 5 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 3 8 -1.</_>
        <_>
          14 16 3 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 22 6 -1.</_>
        <_>
          0 10 11 3 2.</_>
        <_>
          11 13 11 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 4 2 -1.</_>
        <_>
          15 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 1 6 5 -1.</_>
        <_>
          17 3 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 17 1 6 -1.</_>
        <_>
          10 20 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 3 2 -1.</_>
        <_>
          15 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 4 2 -1.</_>
        <_>
          3 1 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 1 4 2 -1.</_>
        <_>
          22 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 4 4 -1.</_>
        <_>
          20 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 12 2 -1.</_>
        <_>
          10 17 6 1 2.</_>
        <_>
          16 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 3 4 -1.</_>
        <_>
          12 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 3 4 -1.</_>
        <_>
          9 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 4 3 2.</_>
        <_>
          19 0 4 3 -1.</_>
        <_>
          5 2 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 17 8 6 -1.</_>
        <_>
          15 17 4 3 2.</_>
        <_>
          19 20 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 16 8 8 -1.</_>
        <_>
          16 16 4 4 2.</_>
        <_>
          20 20 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 15 3 4 -1.</_>
        <_>
          20 8 3 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 1 3 -1.</_>
        <_>
          17 19 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 13 2 2 -1.</_>
        <_>
          12 13 1 1 2.</_>
        <_>
          13 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 4 2 -1.</_>
        <_>
          20 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 10 20 -1.</_>
        <_>
          14 4 5 10 2.</_>
        <_>
          19 14 5 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 2 2 -1.</_>
        <_>
          5 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 8 6 -1.</_>
        <_>
          9 14 4 3 2.</_>
        <_>
          13 17 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 3 4 -1.</_>
        <_>
          13 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 6 2 -1.</_>
        <_>
          8 13 3 1 2.</_>
        <_>
          11 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 16 4 4 -1.</_>
        <_>
          18 17 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 16 6 2 -1.</_>
        <_>
          18 17 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 8 -1.</_>
        <_>
          17 10 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 2 8 -1.</_>
        <_>
          22 7 1 4 2.</_>
        <_>
          23 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 1 13 2.</_>
        <_>
          11 5 1 13 -1.</_>
        <_>
          11 5 1 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 6 12 -1.</_>
        <_>
          16 12 3 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 5 3 -1.</_>
        <_>
          3 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 5 2 -1.</_>
        <_>
          5 6 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 3 3 -1.</_>
        <_>
          9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 1 3 -1.</_>
        <_>
          17 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 3 -1.</_>
        <_>
          16 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 8 3 -1.</_>
        <_>
          16 1 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 22 10 -1.</_>
        <_>
          1 0 11 5 2.</_>
        <_>
          12 5 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 16 11 6 -1.</_>
        <_>
          4 18 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 1 10 -1.</_>
        <_>
          2 7 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 18 3 3 -1.</_>
        <_>
          7 19 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 22 19 2 -1.</_>
        <_>
          4 23 19 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 7 4 -1.</_>
        <_>
          10 1 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 7 2 4 -1.</_>
        <_>
          15 7 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 6 4 -1.</_>
        <_>
          9 7 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 7 8 -1.</_>
        <_>
          5 9 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 3 3 -1.</_>
        <_>
          14 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 1 2 4 -1.</_>
        <_>
          22 1 1 2 2.</_>
        <_>
          23 3 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 4 -1.</_>
        <_>
          8 0 8 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 4 6 -1.</_>
        <_>
          5 7 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 15 4 5 -1.</_>
        <_>
          18 16 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 5 3 -1.</_>
        <_>
          9 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 6 4 -1.</_>
        <_>
          10 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 8 -1.</_>
        <_>
          14 14 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 5 3 -1.</_>
        <_>
          8 17 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 2 16 -1.</_>
        <_>
          0 13 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 2 10 -1.</_>
        <_>
          21 0 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 7 2 -1.</_>
        <_>
          9 14 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 20 1 2 2.</_>
        <_>
          10 14 1 2 -1.</_>
        <_>
          12 14 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 6 7 2.</_>
        <_>
          1 11 6 7 -1.</_>
        <_>
          1 7 6 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 16 14 -1.</_>
        <_>
          3 3 8 7 2.</_>
        <_>
          11 10 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 16 6 1 -1.</_>
        <_>
          6 16 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 4 8 -1.</_>
        <_>
          15 3 2 4 2.</_>
        <_>
          17 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 6 6 -1.</_>
        <_>
          12 7 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 4 13 -1.</_>
        <_>
          10 5 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 2 -1.</_>
        <_>
          4 9 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 12 4 -1.</_>
        <_>
          9 6 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 10 3 2.</_>
        <_>
          14 4 10 3 -1.</_>
        <_>
          8 20 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 2 4 -1.</_>
        <_>
          18 10 2 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 4 8 2.</_>
        <_>
          0 1 4 8 -1.</_>
        <_>
          0 3 4 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 17 4 3 -1.</_>
        <_>
          14 18 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 16 2 3 -1.</_>
        <_>
          5 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 17 10 2 -1.</_>
        <_>
          4 17 5 1 2.</_>
        <_>
          9 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 2 2 -1.</_>
        <_>
          4 12 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          10 7 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 4 6 -1.</_>
        <_>
          20 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 5 6 -1.</_>
        <_>
          19 5 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 3 3 -1.</_>
        <_>
          15 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 3 3 -1.</_>
        <_>
          21 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 9 2 -1.</_>
        <_>
          11 0 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 2 4 8 -1.</_>
        <_>
          14 2 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 3 3 -1.</_>
        <_>
          10 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 13 5 4 -1.</_>
        <_>
          16 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 4 -1.</_>
        <_>
          9 16 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 15 9 -1.</_>
        <_>
          4 3 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 8 10 -1.</_>
        <_>
          8 14 4 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 3 6 -1.</_>
        <_>
          13 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 18 4 6 -1.</_>
        <_>
          12 18 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 19 3 5 -1.</_>
        <_>
          14 19 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 6 6 -1.</_>
        <_>
          2 14 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 2 3 -1.</_>
        <_>
          12 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 3 3 -1.</_>
        <_>
          12 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 4 4 -1.</_>
        <_>
          16 19 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 4 8 -1.</_>
        <_>
          17 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 2 16 -1.</_>
        <_>
          15 13 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 12 4 -1.</_>
        <_>
          10 1 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 6 12 -1.</_>
        <_>
          17 12 3 6 2.</_>
        <_>
          20 18 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 4 -1.</_>
        <_>
          11 4 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 2 -1.</_>
        <_>
          20 10 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 0 1 1 -1.</_>
        <_>
          19 1 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 7 8 -1.</_>
        <_>
          3 14 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 3 3 -1.</_>
        <_>
          5 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 2 1 -1.</_>
        <_>
          6 11 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 12 6 -1.</_>
        <_>
          5 12 6 3 2.</_>
        <_>
          11 15 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 20 5 3 -1.</_>
        <_>
          15 21 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 8 4 -1.</_>
        <_>
          3 10 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 3 2 -1.</_>
        <_>
          11 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 1 6 6 -1.</_>
        <_>
          0 4 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 2 8 -1.</_>
        <_>
          14 14 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 5 6 16 -1.</_>
        <_>
          15 5 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 21 3 2 -1.</_>
        <_>
          11 21 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 13 2 9 -1.</_>
        <_>
          21 13 1 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 1 6 2 -1.</_>
        <_>
          4 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 16 5 3 -1.</_>
        <_>
          18 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 16 4 3 -1.</_>
        <_>
          17 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 3 7 -1.</_>
        <_>
          12 6 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 8 6 -1.</_>
        <_>
          6 2 8 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 1 2 3 -1.</_>
        <_>
          5 2 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 6 11 -1.</_>
        <_>
          11 6 2 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 6 22 -1.</_>
        <_>
          0 1 3 11 2.</_>
        <_>
          3 12 3 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 2 2 -1.</_>
        <_>
          20 0 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 15 2 8 -1.</_>
        <_>
          12 15 1 4 2.</_>
        <_>
          13 19 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 6 3 -1.</_>
        <_>
          13 6 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 22 -1.</_>
        <_>
          18 0 1 22 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 12 13 2.</_>
        <_>
          9 0 12 13 -1.</_>
        <_>
          3 0 12 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 5 4 2.</_>
        <_>
          16 17 5 4 -1.</_>
        <_>
          0 17 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 5 10 2.</_>
        <_>
          7 9 5 10 -1.</_>
        <_>
          17 1 5 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 8 6 -1.</_>
        <_>
          3 19 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 18 2 2 -1.</_>
        <_>
          11 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 24 4 -1.</_>
        <_>
          0 6 24 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 8 4 -1.</_>
        <_>
          8 21 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 5 4 2.</_>
        <_>
          11 7 5 4 -1.</_>
        <_>
          9 7 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 3 8 -1.</_>
        <_>
          21 4 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 4 3 -1.</_>
        <_>
          3 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 2 8 -1.</_>
        <_>
          5 4 1 4 2.</_>
        <_>
          6 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 5 4 -1.</_>
        <_>
          4 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 3 -1.</_>
        <_>
          11 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 5 15 -1.</_>
        <_>
          18 10 5 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 7 3 -1.</_>
        <_>
          0 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 3 9 -1.</_>
        <_>
          21 5 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 6 14 -1.</_>
        <_>
          0 6 3 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 4 9 -1.</_>
        <_>
          1 3 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 3 3 -1.</_>
        <_>
          5 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 1 15 -1.</_>
        <_>
          23 9 1 15 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 6 2 -1.</_>
        <_>
          6 6 3 1 2.</_>
        <_>
          9 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 6 3 -1.</_>
        <_>
          9 19 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 3 3 -1.</_>
        <_>
          10 18 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 3 -1.</_>
        <_>
          14 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 1 3 10 -1.</_>
        <_>
          17 1 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 16 9 -1.</_>
        <_>
          4 8 16 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 8 4 -1.</_>
        <_>
          15 9 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 1 6 2 -1.</_>
        <_>
          15 2 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 4 1 -1.</_>
        <_>
          16 0 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 4 13 -1.</_>
        <_>
          10 7 4 13 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 2 5 2.</_>
        <_>
          16 1 2 5 -1.</_>
        <_>
          12 1 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 4 3 -1.</_>
        <_>
          14 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 4 2 -1.</_>
        <_>
          0 1 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 2 8 -1.</_>
        <_>
          12 14 1 4 2.</_>
        <_>
          13 18 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 1 3 -1.</_>
        <_>
          11 18 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 14 2.</_>
        <_>
          8 9 4 14 -1.</_>
        <_>
          8 9 4 14 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 15 20 8 2.</_>
        <_>
          0 16 20 8 -1.</_>
        <_>
          4 16 20 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 17 4 2 -1.</_>
        <_>
          5 17 2 1 2.</_>
        <_>
          7 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 2 16 -1.</_>
        <_>
          0 3 1 8 2.</_>
        <_>
          1 11 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 4 5 -1.</_>
        <_>
          10 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 3 3 -1.</_>
        <_>
          15 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 3 3 -1.</_>
        <_>
          12 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 22 2 2 -1.</_>
        <_>
          21 22 1 1 2.</_>
        <_>
          22 23 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 2 -1.</_>
        <_>
          15 5 1 1 2.</_>
        <_>
          16 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 10 14 -1.</_>
        <_>
          12 9 5 7 2.</_>
        <_>
          17 16 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 16 12 -1.</_>
        <_>
          8 7 8 6 2.</_>
        <_>
          16 13 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 4 4 -1.</_>
        <_>
          0 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 2 -1.</_>
        <_>
          6 11 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 1 15 -1.</_>
        <_>
          0 9 1 15 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 2 2 -1.</_>
        <_>
          9 7 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 10 4 1 -1.</_>
        <_>
          5 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 20 1 1 2.</_>
        <_>
          11 13 1 1 -1.</_>
        <_>
          19 13 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 3 1 -1.</_>
        <_>
          9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 2 3 4 -1.</_>
        <_>
          16 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 18 1 -1.</_>
        <_>
          9 20 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 1 4 -1.</_>
        <_>
          18 20 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 4 4 -1.</_>
        <_>
          17 7 2 2 2.</_>
        <_>
          19 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 4 3 -1.</_>
        <_>
          10 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 6 4 -1.</_>
        <_>
          9 13 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 13 2 3 -1.</_>
        <_>
          11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 3 1 2.</_>
        <_>
          11 0 3 1 -1.</_>
        <_>
          9 0 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 4 6 -1.</_>
        <_>
          7 3 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 20 4 4 -1.</_>
        <_>
          18 20 2 2 2.</_>
        <_>
          20 22 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 6 13 -1.</_>
        <_>
          9 0 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 2 3 2.</_>
        <_>
          8 7 2 3 -1.</_>
        <_>
          4 7 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 11 8 -1.</_>
        <_>
          9 7 11 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 9 3 -1.</_>
        <_>
          11 11 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 3 20 -1.</_>
        <_>
          19 4 1 20 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 20 9 3 -1.</_>
        <_>
          1 21 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 6 18 -1.</_>
        <_>
          8 1 3 9 2.</_>
        <_>
          11 10 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 4 4 -1.</_>
        <_>
          0 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 16 4 8 -1.</_>
        <_>
          1 16 2 4 2.</_>
        <_>
          3 20 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 4 3 -1.</_>
        <_>
          14 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 4 2 -1.</_>
        <_>
          0 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 3 2 -1.</_>
        <_>
          9 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 6 1 -1.</_>
        <_>
          7 15 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 2 12 -1.</_>
        <_>
          9 2 1 6 2.</_>
        <_>
          10 8 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 18 3 -1.</_>
        <_>
          10 10 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 3 3 -1.</_>
        <_>
          13 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 4 1 10 -1.</_>
        <_>
          17 1 1 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 4 6 -1.</_>
        <_>
          16 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 8 16 -1.</_>
        <_>
          18 3 4 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 3 12 -1.</_>
        <_>
          18 12 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 19 3 1 2.</_>
        <_>
          16 18 3 1 -1.</_>
        <_>
          14 20 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 10 6 -1.</_>
        <_>
          4 3 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 4 3 -1.</_>
        <_>
          8 4 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 10 4 6 -1.</_>
        <_>
          3 13 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 8 2 -1.</_>
        <_>
          9 6 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 2 2 -1.</_>
        <_>
          4 18 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 4 4 -1.</_>
        <_>
          3 15 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 6 5 -1.</_>
        <_>
          11 5 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 14 2 2 -1.</_>
        <_>
          4 17 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 1 -1.</_>
        <_>
          19 5 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 13 2 9 -1.</_>
        <_>
          11 16 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 16 3 2 -1.</_>
        <_>
          10 16 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 2 4 -1.</_>
        <_>
          4 0 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 3 2 -1.</_>
        <_>
          18 10 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 9 -1.</_>
        <_>
          18 10 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 17 7 2 -1.</_>
        <_>
          8 18 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 17 9 3 -1.</_>
        <_>
          6 18 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 4 4 -1.</_>
        <_>
          11 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 12 14 -1.</_>
        <_>
          6 17 6 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 2 1 -1.</_>
        <_>
          17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 6 9 -1.</_>
        <_>
          14 5 6 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 4 -1.</_>
        <_>
          12 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 5 4 -1.</_>
        <_>
          10 2 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 11 -1.</_>
        <_>
          12 1 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 7 7 2.</_>
        <_>
          6 3 7 7 -1.</_>
        <_>
          10 3 7 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 6 -1.</_>
        <_>
          9 5 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 3 3 -1.</_>
        <_>
          12 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 6 2 -1.</_>
        <_>
          6 2 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 2 3 -1.</_>
        <_>
          19 3 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 18 10 4 -1.</_>
        <_>
          16 17 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 3 8 -1.</_>
        <_>
          10 3 3 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 18 6 5 -1.</_>
        <_>
          10 18 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 2 2 -1.</_>
        <_>
          10 20 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 14 6 -1.</_>
        <_>
          8 3 7 3 2.</_>
        <_>
          15 6 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 10 2 -1.</_>
        <_>
          10 8 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 3 2 -1.</_>
        <_>
          8 12 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 18 4 2 -1.</_>
        <_>
          2 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 2 3 -1.</_>
        <_>
          9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 16 8 -1.</_>
        <_>
          4 11 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 2 3 -1.</_>
        <_>
          9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 2 2 -1.</_>
        <_>
          4 6 1 1 2.</_>
        <_>
          5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 16 3 5 -1.</_>
        <_>
          21 17 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 5 4 6 2.</_>
        <_>
          20 6 4 6 -1.</_>
        <_>
          20 4 4 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 2 -1.</_>
        <_>
          20 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 10 6 -1.</_>
        <_>
          0 0 5 3 2.</_>
        <_>
          5 3 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 22 1 -1.</_>
        <_>
          1 1 11 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 12 8 -1.</_>
        <_>
          6 11 6 4 2.</_>
        <_>
          12 15 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 3 3 -1.</_>
        <_>
          9 16 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 3 3 -1.</_>
        <_>
          12 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 2 2 -1.</_>
        <_>
          14 12 1 1 2.</_>
        <_>
          15 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 3 3 -1.</_>
        <_>
          16 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 10 4 -1.</_>
        <_>
          4 19 5 2 2.</_>
        <_>
          9 21 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 4 1 -1.</_>
        <_>
          6 19 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 2 8 -1.</_>
        <_>
          4 14 1 4 2.</_>
        <_>
          5 18 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 6 4 -1.</_>
        <_>
          9 19 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 4 2 -1.</_>
        <_>
          11 16 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 8 -1.</_>
        <_>
          22 10 1 4 2.</_>
        <_>
          23 14 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 2 8 -1.</_>
        <_>
          10 13 1 4 2.</_>
        <_>
          11 17 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 8 10 -1.</_>
        <_>
          10 2 4 5 2.</_>
        <_>
          14 7 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 5 -1.</_>
        <_>
          11 0 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 8 2 -1.</_>
        <_>
          16 5 4 1 2.</_>
        <_>
          20 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 2 2 -1.</_>
        <_>
          19 5 1 1 2.</_>
        <_>
          20 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 12 10 -1.</_>
        <_>
          17 13 6 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 3 10 -1.</_>
        <_>
          18 11 3 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 16 2 -1.</_>
        <_>
          8 2 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 4 -1.</_>
        <_>
          8 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 5 2 -1.</_>
        <_>
          5 14 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 2 10 -1.</_>
        <_>
          17 3 1 5 2.</_>
        <_>
          18 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 20 -1.</_>
        <_>
          2 0 4 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 6 4 -1.</_>
        <_>
          13 14 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 3 4 2.</_>
        <_>
          21 0 3 4 -1.</_>
        <_>
          1 20 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 5 3 -1.</_>
        <_>
          2 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 14 4 -1.</_>
        <_>
          5 8 14 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 14 2 -1.</_>
        <_>
          9 8 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 2 4 -1.</_>
        <_>
          8 0 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 10 2 -1.</_>
        <_>
          3 0 5 1 2.</_>
        <_>
          8 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 2 14 -1.</_>
        <_>
          22 0 1 7 2.</_>
        <_>
          23 7 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 2 18 -1.</_>
        <_>
          3 3 1 9 2.</_>
        <_>
          4 12 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 6 6 -1.</_>
        <_>
          5 2 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 7 1 2 -1.</_>
        <_>
          16 7 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 17 4 4 -1.</_>
        <_>
          19 18 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 1 8 -1.</_>
        <_>
          23 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 1 5 -1.</_>
        <_>
          8 2 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 7 -1.</_>
        <_>
          11 6 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 4 6 -1.</_>
        <_>
          13 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 3 1 -1.</_>
        <_>
          18 12 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 4 3 8 -1.</_>
        <_>
          2 4 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 3 4 -1.</_>
        <_>
          0 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 16 5 2 -1.</_>
        <_>
          6 16 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 3 1 2.</_>
        <_>
          14 0 3 1 -1.</_>
        <_>
          0 6 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 12 2 -1.</_>
        <_>
          7 3 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 22 2 2 -1.</_>
        <_>
          17 22 1 1 2.</_>
        <_>
          18 23 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 1 2 -1.</_>
        <_>
          11 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 18 1 -1.</_>
        <_>
          15 0 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 4 14 -1.</_>
        <_>
          20 6 2 7 2.</_>
        <_>
          22 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 4 -1.</_>
        <_>
          10 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 16 1 -1.</_>
        <_>
          8 4 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 4 -1.</_>
        <_>
          11 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 4 10 -1.</_>
        <_>
          12 3 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 17 3 1 -1.</_>
        <_>
          17 17 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 8 4 -1.</_>
        <_>
          14 17 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 6 -1.</_>
        <_>
          15 2 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 7 -1.</_>
        <_>
          16 13 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 7 8 12 -1.</_>
        <_>
          8 11 8 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 19 16 4 -1.</_>
        <_>
          8 19 8 2 2.</_>
        <_>
          16 21 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 6 1 2.</_>
        <_>
          0 23 6 1 -1.</_>
        <_>
          0 23 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 18 2 4 -1.</_>
        <_>
          6 18 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 12 9 12 -1.</_>
        <_>
          3 16 9 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 3 7 -1.</_>
        <_>
          18 15 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 4 4 12 -1.</_>
        <_>
          16 4 2 6 2.</_>
        <_>
          18 10 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 16 12 -1.</_>
        <_>
          3 0 8 6 2.</_>
        <_>
          11 6 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 6 3 -1.</_>
        <_>
          12 2 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 8 2 -1.</_>
        <_>
          7 13 4 1 2.</_>
        <_>
          11 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 2 3 -1.</_>
        <_>
          15 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 11 4 -1.</_>
        <_>
          5 5 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 4 1 2.</_>
        <_>
          12 22 4 1 -1.</_>
        <_>
          16 18 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 19 18 3 -1.</_>
        <_>
          9 20 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 2 2 -1.</_>
        <_>
          9 6 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 12 4 -1.</_>
        <_>
          1 1 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 1 4 2.</_>
        <_>
          8 5 1 4 -1.</_>
        <_>
          10 9 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 6 2 -1.</_>
        <_>
          6 6 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 12 12 12 -1.</_>
        <_>
          1 12 6 6 2.</_>
        <_>
          7 18 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 14 6 -1.</_>
        <_>
          9 19 7 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 18 18 2 -1.</_>
        <_>
          2 18 9 1 2.</_>
        <_>
          11 19 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 16 4 2 -1.</_>
        <_>
          13 16 2 1 2.</_>
        <_>
          15 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 12 2 3 -1.</_>
        <_>
          20 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 16 2 2 -1.</_>
        <_>
          14 16 1 1 2.</_>
        <_>
          15 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 17 2 4 -1.</_>
        <_>
          12 19 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 3 2 -1.</_>
        <_>
          4 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 2 2 -1.</_>
        <_>
          7 5 1 1 2.</_>
        <_>
          8 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 22 8 -1.</_>
        <_>
          0 19 11 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 4 2 -1.</_>
        <_>
          12 0 2 1 2.</_>
        <_>
          14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 4 9 -1.</_>
        <_>
          14 7 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 3 -1.</_>
        <_>
          15 6 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 10 4 -1.</_>
        <_>
          8 11 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 3 3 -1.</_>
        <_>
          9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 6 2 -1.</_>
        <_>
          5 2 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 8 -1.</_>
        <_>
          0 0 4 4 2.</_>
        <_>
          4 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 1 4 -1.</_>
        <_>
          9 1 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 21 6 -1.</_>
        <_>
          7 2 7 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 3 3 -1.</_>
        <_>
          10 19 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 2 4 -1.</_>
        <_>
          12 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 6 3 -1.</_>
        <_>
          9 2 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 4 -1.</_>
        <_>
          6 12 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 22 2 2 -1.</_>
        <_>
          5 22 1 1 2.</_>
        <_>
          6 23 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 3 3 -1.</_>
        <_>
          11 6 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 4 -1.</_>
        <_>
          15 3 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 20 3 1 -1.</_>
        <_>
          10 9 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 2 1 -1.</_>
        <_>
          20 19 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 7 2 -1.</_>
        <_>
          5 7 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 6 12 -1.</_>
        <_>
          5 0 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 15 4 2 2.</_>
        <_>
          15 18 4 2 -1.</_>
        <_>
          19 12 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 13 2 6 -1.</_>
        <_>
          19 13 1 3 2.</_>
        <_>
          20 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 11 3 -1.</_>
        <_>
          5 15 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 8 2 -1.</_>
        <_>
          8 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 23 1 1 2.</_>
        <_>
          13 19 1 1 -1.</_>
        <_>
          15 19 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 22 7 1 2.</_>
        <_>
          0 18 7 1 -1.</_>
        <_>
          16 18 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 2 10 -1.</_>
        <_>
          5 14 1 5 2.</_>
        <_>
          6 19 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 20 5 3 -1.</_>
        <_>
          6 21 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 6 4 -1.</_>
        <_>
          1 14 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 20 6 -1.</_>
        <_>
          2 0 10 3 2.</_>
        <_>
          12 3 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 7 6 2.</_>
        <_>
          12 8 7 6 -1.</_>
        <_>
          0 2 7 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 6 1 -1.</_>
        <_>
          13 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 2 6 -1.</_>
        <_>
          12 9 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 22 -1.</_>
        <_>
          9 0 3 11 2.</_>
        <_>
          12 11 3 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 6 6 -1.</_>
        <_>
          12 3 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 2 4 -1.</_>
        <_>
          4 1 1 2 2.</_>
        <_>
          5 3 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 3 4 -1.</_>
        <_>
          16 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 2 2 -1.</_>
        <_>
          20 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 6 20 -1.</_>
        <_>
          14 4 3 10 2.</_>
        <_>
          17 14 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 6 3 -1.</_>
        <_>
          14 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 9 2 12 -1.</_>
        <_>
          0 18 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 3 6 -1.</_>
        <_>
          3 8 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 4 2 -1.</_>
        <_>
          0 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 4 4 -1.</_>
        <_>
          3 20 2 2 2.</_>
        <_>
          5 22 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 18 5 2 -1.</_>
        <_>
          1 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 16 2 -1.</_>
        <_>
          0 16 8 1 2.</_>
        <_>
          8 17 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 8 1 2.</_>
        <_>
          3 16 8 1 -1.</_>
        <_>
          5 16 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 1 3 -1.</_>
        <_>
          6 8 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 8 10 2.</_>
        <_>
          0 6 8 10 -1.</_>
        <_>
          0 4 8 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 9 7 -1.</_>
        <_>
          15 8 3 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 2 2 -1.</_>
        <_>
          7 6 1 1 2.</_>
        <_>
          8 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 2 6 -1.</_>
        <_>
          11 14 1 3 2.</_>
        <_>
          12 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 6 3 -1.</_>
        <_>
          12 5 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 14 4 -1.</_>
        <_>
          10 17 7 2 2.</_>
        <_>
          17 19 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 8 12 -1.</_>
        <_>
          14 12 4 6 2.</_>
        <_>
          18 18 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 4 5 -1.</_>
        <_>
          12 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 18 2 3 -1.</_>
        <_>
          14 19 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 2 2.</_>
        <_>
          3 2 3 2 -1.</_>
        <_>
          7 20 3 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 8 4 -1.</_>
        <_>
          12 5 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 4 3 -1.</_>
        <_>
          6 17 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 9 3 -1.</_>
        <_>
          8 13 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 1 5 -1.</_>
        <_>
          14 1 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 3 11 -1.</_>
        <_>
          1 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 2 11 -1.</_>
        <_>
          21 1 2 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 8 4 -1.</_>
        <_>
          9 14 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 6 2 -1.</_>
        <_>
          5 20 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 6 3 -1.</_>
        <_>
          19 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 1 11 -1.</_>
        <_>
          23 6 1 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 1 2 -1.</_>
        <_>
          8 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 6 4 -1.</_>
        <_>
          13 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 18 15 -1.</_>
        <_>
          2 11 18 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 2 10 -1.</_>
        <_>
          1 7 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 3 3 -1.</_>
        <_>
          16 18 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 13 5 2.</_>
        <_>
          5 18 13 5 -1.</_>
        <_>
          1 8 13 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 14 3 7 -1.</_>
        <_>
          22 15 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 8 3 13 2.</_>
        <_>
          4 9 3 13 -1.</_>
        <_>
          0 7 3 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 1 -1.</_>
        <_>
          18 1 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 16 8 -1.</_>
        <_>
          4 3 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 5 2 -1.</_>
        <_>
          7 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 17 5 5 -1.</_>
        <_>
          4 7 5 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 3 2 -1.</_>
        <_>
          8 8 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 4 2 6 2.</_>
        <_>
          20 8 2 6 -1.</_>
        <_>
          6 0 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 4 2 -1.</_>
        <_>
          9 17 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 5 8 -1.</_>
        <_>
          9 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 1 1 22 -1.</_>
        <_>
          20 12 1 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 16 3 5 -1.</_>
        <_>
          19 17 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 5 3 -1.</_>
        <_>
          5 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 4 5 2.</_>
        <_>
          19 12 4 5 -1.</_>
        <_>
          1 12 4 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 6 1 -1.</_>
        <_>
          6 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 7 -1.</_>
        <_>
          9 6 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 2 2 -1.</_>
        <_>
          3 0 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 1 2 6 -1.</_>
        <_>
          1 1 1 3 2.</_>
        <_>
          2 4 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 2 2 -1.</_>
        <_>
          4 7 1 1 2.</_>
        <_>
          5 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 2 2 3 -1.</_>
        <_>
          14 3 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 4 2 -1.</_>
        <_>
          15 4 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 4 6 -1.</_>
        <_>
          5 3 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 16 3 2 -1.</_>
        <_>
          21 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 2 2 8 -1.</_>
        <_>
          16 2 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 8 2 -1.</_>
        <_>
          10 6 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 13 1 -1.</_>
        <_>
          10 14 13 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 3 4 2.</_>
        <_>
          18 2 3 4 -1.</_>
        <_>
          0 6 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 6 18 -1.</_>
        <_>
          10 0 3 9 2.</_>
        <_>
          13 9 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 2 4 -1.</_>
        <_>
          16 7 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 7 2 3 -1.</_>
        <_>
          15 7 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 6 15 2.</_>
        <_>
          10 9 6 15 -1.</_>
        <_>
          2 1 6 15 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 24 4 -1.</_>
        <_>
          0 21 24 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 3 1 -1.</_>
        <_>
          8 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 3 5 -1.</_>
        <_>
          17 7 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 17 5 3 -1.</_>
        <_>
          9 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 12 10 -1.</_>
        <_>
          1 2 6 5 2.</_>
        <_>
          7 7 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 3 2 -1.</_>
        <_>
          9 6 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 17 3 2 -1.</_>
        <_>
          11 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 16 2 1 2.</_>
        <_>
          2 15 2 1 -1.</_>
        <_>
          4 17 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 2 4 -1.</_>
        <_>
          10 7 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 1 12 2.</_>
        <_>
          3 9 1 12 -1.</_>
        <_>
          23 1 1 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 6 3 -1.</_>
        <_>
          15 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 5 12 -1.</_>
        <_>
          16 5 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 5 16 5 -1.</_>
        <_>
          11 5 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 12 3 -1.</_>
        <_>
          6 11 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 8 14 -1.</_>
        <_>
          10 4 4 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 6 3 -1.</_>
        <_>
          14 21 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 3 3 -1.</_>
        <_>
          10 7 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 11 6 3 -1.</_>
        <_>
          10 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 2 2 -1.</_>
        <_>
          11 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 14 3 4 -1.</_>
        <_>
          14 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 2 2 -1.</_>
        <_>
          3 4 1 1 2.</_>
        <_>
          4 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 12 4 -1.</_>
        <_>
          6 5 6 2 2.</_>
        <_>
          12 7 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 23 12 1 -1.</_>
        <_>
          5 23 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 20 10 4 -1.</_>
        <_>
          11 20 5 2 2.</_>
        <_>
          16 22 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 4 4 -1.</_>
        <_>
          9 20 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 8 5 2.</_>
        <_>
          15 2 8 5 -1.</_>
        <_>
          1 2 8 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 9 12 -1.</_>
        <_>
          15 9 9 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 18 8 4 -1.</_>
        <_>
          5 18 4 2 2.</_>
        <_>
          9 20 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 17 6 4 -1.</_>
        <_>
          13 17 3 2 2.</_>
        <_>
          16 19 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 2 6 -1.</_>
        <_>
          6 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 6 13 -1.</_>
        <_>
          18 5 2 13 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 8 8 -1.</_>
        <_>
          7 17 4 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 9 3 -1.</_>
        <_>
          7 16 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 4 9 -1.</_>
        <_>
          19 5 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 2 4 2.</_>
        <_>
          15 5 2 4 -1.</_>
        <_>
          7 5 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 8 3 -1.</_>
        <_>
          8 17 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 3 5 -1.</_>
        <_>
          13 8 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 2 10 -1.</_>
        <_>
          2 0 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 3 2 -1.</_>
        <_>
          10 19 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 6 7 6 -1.</_>
        <_>
          9 8 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 10 1 2 -1.</_>
        <_>
          4 12 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 16 12 -1.</_>
        <_>
          4 6 8 6 2.</_>
        <_>
          12 12 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 15 2 5 -1.</_>
        <_>
          14 19 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 4 8 -1.</_>
        <_>
          12 5 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 2 3 -1.</_>
        <_>
          18 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 3 3 -1.</_>
        <_>
          17 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 3 4 -1.</_>
        <_>
          10 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 4 5 -1.</_>
        <_>
          12 8 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 3 6 -1.</_>
        <_>
          11 9 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 1 2.</_>
        <_>
          13 1 2 1 -1.</_>
        <_>
          9 1 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 19 3 1 2.</_>
        <_>
          5 18 3 1 -1.</_>
        <_>
          7 20 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 20 3 1 2.</_>
        <_>
          4 19 3 1 -1.</_>
        <_>
          6 21 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 6 1 2.</_>
        <_>
          12 10 6 1 -1.</_>
        <_>
          6 10 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 2 12 -1.</_>
        <_>
          0 0 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 13 3 8 -1.</_>
        <_>
          22 14 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 8 6 2.</_>
        <_>
          5 5 8 6 -1.</_>
        <_>
          11 5 8 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 20 12 -1.</_>
        <_>
          2 5 10 6 2.</_>
        <_>
          12 11 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 12 2 1 -1.</_>
        <_>
          16 19 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 19 2 1 -1.</_>
        <_>
          4 12 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 18 6 2 -1.</_>
        <_>
          6 18 3 1 2.</_>
        <_>
          9 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 2 12 -1.</_>
        <_>
          16 1 1 6 2.</_>
        <_>
          17 7 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 4 3 -1.</_>
        <_>
          5 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 16 3 3 -1.</_>
        <_>
          17 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 14 13 2.</_>
        <_>
          8 5 14 13 -1.</_>
        <_>
          2 5 14 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 6 -1.</_>
        <_>
          21 9 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 7 6 -1.</_>
        <_>
          0 5 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 4 7 -1.</_>
        <_>
          10 1 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 3 4 -1.</_>
        <_>
          3 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 8 2 -1.</_>
        <_>
          13 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 4 9 -1.</_>
        <_>
          11 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 8 10 -1.</_>
        <_>
          16 8 4 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 21 3 3 -1.</_>
        <_>
          12 21 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 10 4 -1.</_>
        <_>
          7 16 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 10 3 -1.</_>
        <_>
          7 15 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 6 4 -1.</_>
        <_>
          0 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 4 3 -1.</_>
        <_>
          7 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 5 -1.</_>
        <_>
          10 7 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 16 2 4 -1.</_>
        <_>
          18 17 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 13 4 3 -1.</_>
        <_>
          3 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 14 2 -1.</_>
        <_>
          7 8 7 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 16 1 -1.</_>
        <_>
          7 5 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 14 3 5 -1.</_>
        <_>
          18 15 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 16 2 8 -1.</_>
        <_>
          12 16 1 4 2.</_>
        <_>
          13 20 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 3 4 -1.</_>
        <_>
          11 20 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 4 2 -1.</_>
        <_>
          5 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 4 5 -1.</_>
        <_>
          10 19 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 18 -1.</_>
        <_>
          10 12 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 6 15 2.</_>
        <_>
          12 5 6 15 -1.</_>
        <_>
          6 5 6 15 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 6 -1.</_>
        <_>
          12 13 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 1 3 5 -1.</_>
        <_>
          9 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 9 20 2.</_>
        <_>
          2 0 9 20 -1.</_>
        <_>
          12 0 9 20 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 1 2 12 -1.</_>
        <_>
          17 4 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 16 16 8 -1.</_>
        <_>
          4 16 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 8 -1.</_>
        <_>
          15 9 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 11 8 11 2.</_>
        <_>
          16 12 8 11 -1.</_>
        <_>
          6 10 8 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 4 6 -1.</_>
        <_>
          17 18 2 3 2.</_>
        <_>
          19 21 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 3 4 -1.</_>
        <_>
          20 11 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 4 3 2.</_>
        <_>
          4 0 4 3 -1.</_>
        <_>
          20 6 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 2 2 -1.</_>
        <_>
          15 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 5 8 -1.</_>
        <_>
          14 14 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 2 -1.</_>
        <_>
          5 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 6 11 -1.</_>
        <_>
          2 0 2 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 3 3 -1.</_>
        <_>
          17 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 2 3 -1.</_>
        <_>
          12 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 4 3 -1.</_>
        <_>
          5 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 21 8 3 -1.</_>
        <_>
          13 22 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 2 10 -1.</_>
        <_>
          22 5 1 5 2.</_>
        <_>
          23 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 6 1 -1.</_>
        <_>
          18 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 2 3 -1.</_>
        <_>
          19 0 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 2 6 -1.</_>
        <_>
          5 0 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 16 2 -1.</_>
        <_>
          8 16 8 1 2.</_>
        <_>
          16 17 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 3 3 -1.</_>
        <_>
          11 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 16 1 2 -1.</_>
        <_>
          13 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 18 5 1 -1.</_>
        <_>
          16 16 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 12 2 4 -1.</_>
        <_>
          19 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 2 -1.</_>
        <_>
          15 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 4 2 -1.</_>
        <_>
          13 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 5 4 2.</_>
        <_>
          14 4 5 4 -1.</_>
        <_>
          10 4 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 3 6 -1.</_>
        <_>
          19 10 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 3 2 -1.</_>
        <_>
          5 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 3 2 -1.</_>
        <_>
          6 16 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 6 20 -1.</_>
        <_>
          9 2 3 10 2.</_>
        <_>
          12 12 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 6 1 -1.</_>
        <_>
          9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 20 10 2 2.</_>
        <_>
          14 13 10 2 -1.</_>
        <_>
          0 13 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 16 2 8 -1.</_>
        <_>
          10 16 1 4 2.</_>
        <_>
          11 20 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 1 1 -1.</_>
        <_>
          5 1 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 3 2 -1.</_>
        <_>
          10 10 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 13 2 8 -1.</_>
        <_>
          9 13 1 4 2.</_>
        <_>
          10 17 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 15 7 2 -1.</_>
        <_>
          6 15 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 4 8 5 2.</_>
        <_>
          9 2 8 5 -1.</_>
        <_>
          7 2 8 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 3 4 -1.</_>
        <_>
          11 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 4 5 2.</_>
        <_>
          0 4 4 5 -1.</_>
        <_>
          4 16 4 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 2 10 2.</_>
        <_>
          19 8 2 10 -1.</_>
        <_>
          3 8 2 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 19 3 2 -1.</_>
        <_>
          15 19 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 18 4 4 -1.</_>
        <_>
          4 19 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 5 6 -1.</_>
        <_>
          7 5 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 4 4 -1.</_>
        <_>
          5 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 12 8 -1.</_>
        <_>
          7 4 12 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 3 11 -1.</_>
        <_>
          6 2 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 14 -1.</_>
        <_>
          13 3 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 17 8 2 -1.</_>
        <_>
          18 22 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 13 6 8 -1.</_>
        <_>
          14 15 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 12 4 -1.</_>
        <_>
          10 19 6 2 2.</_>
        <_>
          16 21 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 11 1 2.</_>
        <_>
          5 11 11 1 -1.</_>
        <_>
          9 11 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 4 2 -1.</_>
        <_>
          7 13 2 1 2.</_>
        <_>
          9 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 18 24 -1.</_>
        <_>
          3 12 18 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 3 2 -1.</_>
        <_>
          6 6 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 3 1 2.</_>
        <_>
          6 5 3 1 -1.</_>
        <_>
          6 9 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 3 1 -1.</_>
        <_>
          3 14 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 7 2 -1.</_>
        <_>
          8 9 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 3 2 -1.</_>
        <_>
          5 5 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 1 15 16 -1.</_>
        <_>
          6 5 15 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 2 4 -1.</_>
        <_>
          21 0 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 5 19 9 -1.</_>
        <_>
          2 8 19 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 8 17 -1.</_>
        <_>
          18 0 4 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 4 3 2.</_>
        <_>
          9 9 4 3 -1.</_>
        <_>
          7 15 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 5 2 2.</_>
        <_>
          2 8 5 2 -1.</_>
        <_>
          0 8 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 4 7 -1.</_>
        <_>
          22 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 8 6 -1.</_>
        <_>
          9 2 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 4 6 -1.</_>
        <_>
          7 3 4 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 4 2 -1.</_>
        <_>
          17 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 12 10 -1.</_>
        <_>
          12 14 6 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 20 10 4 -1.</_>
        <_>
          5 20 5 2 2.</_>
        <_>
          10 22 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 10 4 -1.</_>
        <_>
          3 20 5 2 2.</_>
        <_>
          8 22 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 2 5 -1.</_>
        <_>
          6 12 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 4 5 -1.</_>
        <_>
          15 3 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 3 11 -1.</_>
        <_>
          8 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 10 2 -1.</_>
        <_>
          9 18 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 12 -1.</_>
        <_>
          9 14 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 3 3 -1.</_>
        <_>
          3 6 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 4 2 -1.</_>
        <_>
          5 0 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 8 8 -1.</_>
        <_>
          10 6 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 4 6 -1.</_>
        <_>
          8 3 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 8 8 -1.</_>
        <_>
          8 11 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 13 4 2 -1.</_>
        <_>
          15 13 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 6 2 -1.</_>
        <_>
          8 13 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 8 1 1 2.</_>
        <_>
          20 15 1 1 -1.</_>
        <_>
          4 1 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 8 2 -1.</_>
        <_>
          5 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 6 4 -1.</_>
        <_>
          4 20 3 2 2.</_>
        <_>
          7 22 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 3 4 -1.</_>
        <_>
          3 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 6 4 -1.</_>
        <_>
          0 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 8 1 2.</_>
        <_>
          11 5 8 1 -1.</_>
        <_>
          7 5 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 3 2 -1.</_>
        <_>
          18 11 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 10 3 13 -1.</_>
        <_>
          13 10 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 4 4 -1.</_>
        <_>
          13 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 1 4 8 -1.</_>
        <_>
          20 3 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 2 1 -1.</_>
        <_>
          17 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 15 4 2 -1.</_>
        <_>
          14 15 2 1 2.</_>
        <_>
          16 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 14 -1.</_>
        <_>
          10 5 3 7 2.</_>
        <_>
          13 12 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 5 4 -1.</_>
        <_>
          9 4 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 19 5 1 2.</_>
        <_>
          14 20 5 1 -1.</_>
        <_>
          16 18 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          8 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 16 4 8 -1.</_>
        <_>
          2 18 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 14 1 3 -1.</_>
        <_>
          13 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 4 1 2.</_>
        <_>
          19 7 4 1 -1.</_>
        <_>
          1 7 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 17 2 4 -1.</_>
        <_>
          7 17 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 13 2 4 -1.</_>
        <_>
          19 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 2 2 -1.</_>
        <_>
          15 7 1 1 2.</_>
        <_>
          16 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 2 20 -1.</_>
        <_>
          19 3 1 10 2.</_>
        <_>
          20 13 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 10 6 -1.</_>
        <_>
          15 3 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 3 -1.</_>
        <_>
          14 4 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 18 2 -1.</_>
        <_>
          3 8 18 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 3 4 -1.</_>
        <_>
          1 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 15 6 -1.</_>
        <_>
          5 18 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 3 3 -1.</_>
        <_>
          6 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 3 2 -1.</_>
        <_>
          7 3 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 1 -1.</_>
        <_>
          4 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 20 14 -1.</_>
        <_>
          4 1 10 7 2.</_>
        <_>
          14 8 10 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 3 -1.</_>
        <_>
          4 8 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 16 3 5 -1.</_>
        <_>
          13 16 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 5 6 -1.</_>
        <_>
          4 6 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 9 4 3 -1.</_>
        <_>
          1 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 4 4 -1.</_>
        <_>
          11 3 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 6 6 -1.</_>
        <_>
          19 3 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 20 10 4 -1.</_>
        <_>
          14 20 5 2 2.</_>
        <_>
          19 22 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          5 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 17 4 3 -1.</_>
        <_>
          15 18 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 16 7 4 -1.</_>
        <_>
          8 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          10 7 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 3 4 -1.</_>
        <_>
          12 18 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 14 1 5 2.</_>
        <_>
          12 18 1 5 -1.</_>
        <_>
          12 18 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 20 2 1 2.</_>
        <_>
          20 17 2 1 -1.</_>
        <_>
          2 17 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 2 16 -1.</_>
        <_>
          10 12 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 4 16 -1.</_>
        <_>
          21 7 2 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 3 9 -1.</_>
        <_>
          1 2 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 12 1 2.</_>
        <_>
          6 5 12 1 -1.</_>
        <_>
          6 19 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 6 6 -1.</_>
        <_>
          7 4 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 16 6 8 -1.</_>
        <_>
          15 16 3 4 2.</_>
        <_>
          18 20 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 0 3 3 2.</_>
        <_>
          17 3 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 8 2 -1.</_>
        <_>
          5 8 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 5 6 2.</_>
        <_>
          1 0 5 6 -1.</_>
        <_>
          17 0 5 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 16 1 6 -1.</_>
        <_>
          17 6 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          16 0 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 6 24 -1.</_>
        <_>
          9 8 2 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 6 6 -1.</_>
        <_>
          18 0 3 3 2.</_>
        <_>
          21 3 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 1 3 -1.</_>
        <_>
          6 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 6 3 -1.</_>
        <_>
          9 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 17 4 3 -1.</_>
        <_>
          5 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 6 2 2.</_>
        <_>
          6 20 6 2 -1.</_>
        <_>
          0 10 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 2 3 -1.</_>
        <_>
          10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 3 3 -1.</_>
        <_>
          10 3 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 16 4 1 2.</_>
        <_>
          0 10 4 1 -1.</_>
        <_>
          6 22 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 3 2 -1.</_>
        <_>
          15 7 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 4 7 -1.</_>
        <_>
          10 0 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 12 5 -1.</_>
        <_>
          7 7 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 7 2 2.</_>
        <_>
          16 6 7 2 -1.</_>
        <_>
          0 6 7 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 22 18 2 -1.</_>
        <_>
          12 22 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          9 7 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 3 3 -1.</_>
        <_>
          9 6 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 4 2 -1.</_>
        <_>
          14 3 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 1 14 -1.</_>
        <_>
          0 11 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 6 3 -1.</_>
        <_>
          2 3 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 9 8 -1.</_>
        <_>
          3 10 3 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 6 1 2.</_>
        <_>
          10 7 6 1 -1.</_>
        <_>
          8 5 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 4 -1.</_>
        <_>
          15 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 2 2 -1.</_>
        <_>
          18 5 1 1 2.</_>
        <_>
          19 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 4 2 -1.</_>
        <_>
          16 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 3 4 -1.</_>
        <_>
          12 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 3 9 -1.</_>
        <_>
          11 4 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 4 7 -1.</_>
        <_>
          17 11 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 3 -1.</_>
        <_>
          17 15 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 14 2 10 -1.</_>
        <_>
          13 14 1 5 2.</_>
        <_>
          14 19 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 6 17 -1.</_>
        <_>
          10 3 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 14 20 -1.</_>
        <_>
          5 13 7 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 14 2 4 -1.</_>
        <_>
          19 15 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 4 3 -1.</_>
        <_>
          10 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 16 6 8 -1.</_>
        <_>
          1 20 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 19 4 1 -1.</_>
        <_>
          14 23 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 5 8 -1.</_>
        <_>
          0 20 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 19 3 1 2.</_>
        <_>
          17 15 3 1 -1.</_>
        <_>
          9 23 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 2 2 -1.</_>
        <_>
          14 6 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 8 4 -1.</_>
        <_>
          10 20 4 2 2.</_>
        <_>
          14 22 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 6 -1.</_>
        <_>
          3 6 9 3 2.</_>
        <_>
          12 9 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 4 8 -1.</_>
        <_>
          13 6 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 15 2 6 -1.</_>
        <_>
          19 15 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 11 3 2 -1.</_>
        <_>
          19 12 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 3 13 9 -1.</_>
        <_>
          2 6 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 6 2 -1.</_>
        <_>
          4 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 1 1 6 -1.</_>
        <_>
          22 1 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 0 2 2 -1.</_>
        <_>
          5 0 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 15 3 7 -1.</_>
        <_>
          14 15 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 6 2 2 -1.</_>
        <_>
          18 6 1 1 2.</_>
        <_>
          19 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 22 2 2 -1.</_>
        <_>
          11 23 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 2 10 -1.</_>
        <_>
          22 12 1 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 4 -1.</_>
        <_>
          12 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 3 4 -1.</_>
        <_>
          10 20 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 3 6 -1.</_>
        <_>
          7 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 4 4 -1.</_>
        <_>
          9 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 3 5 -1.</_>
        <_>
          13 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 1 2 -1.</_>
        <_>
          16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 2 9 -1.</_>
        <_>
          14 3 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 4 1 2.</_>
        <_>
          18 0 4 1 -1.</_>
        <_>
          4 0 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 2 1 -1.</_>
        <_>
          19 10 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 13 6 4 -1.</_>
        <_>
          16 14 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 21 2 3 -1.</_>
        <_>
          14 21 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 4 3 -1.</_>
        <_>
          6 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 8 4 -1.</_>
        <_>
          7 1 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 17 4 2 -1.</_>
        <_>
          0 23 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 2 2 -1.</_>
        <_>
          22 0 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 0 2 2 -1.</_>
        <_>
          19 0 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 20 4 4 -1.</_>
        <_>
          19 20 2 2 2.</_>
        <_>
          21 22 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 19 6 3 -1.</_>
        <_>
          16 20 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 4 1 12 -1.</_>
        <_>
          23 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 3 14 -1.</_>
        <_>
          3 15 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 6 16 -1.</_>
        <_>
          1 15 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 2 4 -1.</_>
        <_>
          4 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 7 10 -1.</_>
        <_>
          17 18 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 21 2 2 -1.</_>
        <_>
          22 21 1 1 2.</_>
        <_>
          23 22 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 4 3 -1.</_>
        <_>
          7 5 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 7 2 2 -1.</_>
        <_>
          20 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 3 1 -1.</_>
        <_>
          11 10 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 4 8 10 -1.</_>
        <_>
          9 4 4 5 2.</_>
        <_>
          13 9 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 5 3 -1.</_>
        <_>
          10 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 2 2 -1.</_>
        <_>
          9 2 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 15 3 -1.</_>
        <_>
          12 8 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 6 2 -1.</_>
        <_>
          14 5 3 1 2.</_>
        <_>
          17 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 2 6 -1.</_>
        <_>
          11 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 6 1 -1.</_>
        <_>
          11 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 16 4 8 -1.</_>
        <_>
          19 20 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 3 2 -1.</_>
        <_>
          15 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 9 2 2.</_>
        <_>
          8 5 9 2 -1.</_>
        <_>
          14 13 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 13 2 2 -1.</_>
        <_>
          22 10 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 3 3 -1.</_>
        <_>
          21 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 1 4 3 -1.</_>
        <_>
          21 2 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 7 -1.</_>
        <_>
          8 6 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 2 4 -1.</_>
        <_>
          2 12 1 2 2.</_>
        <_>
          3 14 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 17 3 3 -1.</_>
        <_>
          16 18 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 1 3 -1.</_>
        <_>
          18 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 18 3 4 -1.</_>
        <_>
          11 18 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 2 4 -1.</_>
        <_>
          7 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 5 3 2 -1.</_>
        <_>
          19 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 6 3 -1.</_>
        <_>
          14 5 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 5 4 -1.</_>
        <_>
          17 2 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 11 4 2 -1.</_>
        <_>
          5 0 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 4 4 -1.</_>
        <_>
          15 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 4 4 -1.</_>
        <_>
          8 10 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 2 4 3 -1.</_>
        <_>
          15 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 3 3 -1.</_>
        <_>
          17 2 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 4 3 -1.</_>
        <_>
          15 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 3 6 -1.</_>
        <_>
          18 14 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 3 3 -1.</_>
        <_>
          21 1 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 13 4 4 -1.</_>
        <_>
          17 14 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 11 -1.</_>
        <_>
          20 11 1 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 12 2 -1.</_>
        <_>
          10 10 6 1 2.</_>
        <_>
          16 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 6 4 -1.</_>
        <_>
          6 16 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 12 8 -1.</_>
        <_>
          10 13 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 18 4 5 -1.</_>
        <_>
          13 18 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 2 14 -1.</_>
        <_>
          4 7 1 7 2.</_>
        <_>
          5 14 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 3 3 -1.</_>
        <_>
          4 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 2 8 -1.</_>
        <_>
          5 3 1 4 2.</_>
        <_>
          6 7 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 6 12 -1.</_>
        <_>
          14 4 3 12 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 12 3 -1.</_>
        <_>
          9 3 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 13 1 1 2.</_>
        <_>
          4 16 1 1 -1.</_>
        <_>
          2 10 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 13 16 -1.</_>
        <_>
          4 4 13 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 12 4 2.</_>
        <_>
          12 2 12 4 -1.</_>
        <_>
          12 0 12 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 4 8 -1.</_>
        <_>
          1 0 2 4 2.</_>
        <_>
          3 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 18 19 2.</_>
        <_>
          2 1 18 19 -1.</_>
        <_>
          0 5 18 19 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 1 -1.</_>
        <_>
          14 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 22 2 1 2.</_>
        <_>
          22 19 2 1 -1.</_>
        <_>
          18 19 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 18 2 2.</_>
        <_>
          6 9 18 2 -1.</_>
        <_>
          0 9 18 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 19 2 2 -1.</_>
        <_>
          21 19 1 1 2.</_>
        <_>
          22 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 2 3 9 -1.</_>
        <_>
          22 2 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 12 1 -1.</_>
        <_>
          16 3 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 6 14 -1.</_>
        <_>
          9 7 6 14 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 6 8 -1.</_>
        <_>
          6 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 10 2 2.</_>
        <_>
          4 7 10 2 -1.</_>
        <_>
          10 3 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 1 -1.</_>
        <_>
          3 11 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 12 16 -1.</_>
        <_>
          0 8 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 17 2 3 -1.</_>
        <_>
          6 18 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 0 6 1 -1.</_>
        <_>
          8 0 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 6 -1.</_>
        <_>
          10 7 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 4 -1.</_>
        <_>
          13 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 3 5 -1.</_>
        <_>
          17 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 3 2 -1.</_>
        <_>
          18 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 3 6 -1.</_>
        <_>
          9 14 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 17 2 3 -1.</_>
        <_>
          8 17 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 7 4 -1.</_>
        <_>
          8 14 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 18 2 2 -1.</_>
        <_>
          7 18 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 14 13 5 2.</_>
        <_>
          9 9 13 5 -1.</_>
        <_>
          5 19 13 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 3 1 -1.</_>
        <_>
          5 0 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 24 1 -1.</_>
        <_>
          6 0 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 6 6 -1.</_>
        <_>
          21 0 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 4 20 -1.</_>
        <_>
          15 4 2 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 13 2.</_>
        <_>
          18 2 3 13 -1.</_>
        <_>
          2 2 3 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 3 8 -1.</_>
        <_>
          13 14 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 5 2 3 2.</_>
        <_>
          3 9 2 3 -1.</_>
        <_>
          15 1 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 2 8 -1.</_>
        <_>
          20 0 1 4 2.</_>
        <_>
          21 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 6 -1.</_>
        <_>
          0 0 4 3 2.</_>
        <_>
          4 3 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 5 6 -1.</_>
        <_>
          1 14 5 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 19 2 2 -1.</_>
        <_>
          1 19 1 1 2.</_>
        <_>
          2 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 16 14 -1.</_>
        <_>
          0 0 8 7 2.</_>
        <_>
          8 7 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 3 1 -1.</_>
        <_>
          1 18 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 5 12 -1.</_>
        <_>
          11 3 5 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 2 -1.</_>
        <_>
          17 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 14 4 4 -1.</_>
        <_>
          16 14 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 15 3 6 -1.</_>
        <_>
          19 16 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 9 -1.</_>
        <_>
          11 13 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 3 1 2.</_>
        <_>
          19 0 3 1 -1.</_>
        <_>
          1 0 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 4 1 2.</_>
        <_>
          19 23 4 1 -1.</_>
        <_>
          1 1 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 3 4 -1.</_>
        <_>
          11 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 17 1 4 2.</_>
        <_>
          13 5 1 4 -1.</_>
        <_>
          23 5 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 8 20 -1.</_>
        <_>
          12 4 4 10 2.</_>
        <_>
          16 14 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 3 12 -1.</_>
        <_>
          21 11 1 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 22 4 2 -1.</_>
        <_>
          0 22 2 1 2.</_>
        <_>
          2 23 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 2 4 -1.</_>
        <_>
          13 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 1 -1.</_>
        <_>
          20 11 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 13 3 5 -1.</_>
        <_>
          19 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 3 3 -1.</_>
        <_>
          16 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 15 2 6 -1.</_>
        <_>
          18 15 1 3 2.</_>
        <_>
          19 18 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 6 1 -1.</_>
        <_>
          13 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 13 2 -1.</_>
        <_>
          5 17 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 2 4 -1.</_>
        <_>
          4 15 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 16 2 3 -1.</_>
        <_>
          12 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 2 4 -1.</_>
        <_>
          16 15 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 13 2 8 -1.</_>
        <_>
          12 13 1 4 2.</_>
        <_>
          13 17 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 2 4 -1.</_>
        <_>
          11 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 2 8 -1.</_>
        <_>
          17 1 1 4 2.</_>
        <_>
          18 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 2 6 -1.</_>
        <_>
          1 9 1 3 2.</_>
        <_>
          2 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 8 5 -1.</_>
        <_>
          12 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 3 3 -1.</_>
        <_>
          16 5 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 2 10 6 -1.</_>
        <_>
          3 2 5 3 2.</_>
        <_>
          8 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 6 2 -1.</_>
        <_>
          11 0 3 1 2.</_>
        <_>
          14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 4 7 -1.</_>
        <_>
          14 1 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 1 3 -1.</_>
        <_>
          18 11 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 1 6 -1.</_>
        <_>
          13 14 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 6 3 -1.</_>
        <_>
          20 9 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 1 17 -1.</_>
        <_>
          7 5 1 17 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 1 16 -1.</_>
        <_>
          6 3 1 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 6 1 -1.</_>
        <_>
          13 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 0 17 1 2.</_>
        <_>
          6 0 17 1 -1.</_>
        <_>
          0 0 17 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 3 2.</_>
        <_>
          11 3 2 3 -1.</_>
        <_>
          17 17 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 8 6 -1.</_>
        <_>
          8 8 4 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 7 5 6 2.</_>
        <_>
          6 9 5 6 -1.</_>
        <_>
          18 5 5 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 9 15 -1.</_>
        <_>
          3 10 3 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 6 2 -1.</_>
        <_>
          10 13 3 1 2.</_>
        <_>
          13 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 2 8 -1.</_>
        <_>
          17 12 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 14 2.</_>
        <_>
          17 8 2 14 -1.</_>
        <_>
          21 10 2 14 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 18 2 5 -1.</_>
        <_>
          12 9 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 3 6 -1.</_>
        <_>
          18 8 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 17 5 -1.</_>
        <_>
          5 10 17 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 6 6 -1.</_>
        <_>
          8 0 3 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 15 10 6 -1.</_>
        <_>
          15 9 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 3 2 -1.</_>
        <_>
          10 6 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 2 3 -1.</_>
        <_>
          10 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 11 3 3 -1.</_>
        <_>
          10 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 2 3 -1.</_>
        <_>
          4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 6 3 -1.</_>
        <_>
          11 4 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 4 -1.</_>
        <_>
          14 1 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 2 9 -1.</_>
        <_>
          16 6 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 15 5 2 2.</_>
        <_>
          4 12 5 2 -1.</_>
        <_>
          8 12 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 1 16 -1.</_>
        <_>
          8 11 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 2 21 -1.</_>
        <_>
          8 9 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 8 3 -1.</_>
        <_>
          12 15 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 17 4 2 -1.</_>
        <_>
          11 17 2 1 2.</_>
        <_>
          13 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 2 8 -1.</_>
        <_>
          10 12 1 4 2.</_>
        <_>
          11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 8 4 -1.</_>
        <_>
          6 3 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 4 4 -1.</_>
        <_>
          3 6 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 7 2 -1.</_>
        <_>
          10 3 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 3 9 8 -1.</_>
        <_>
          9 5 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 4 7 -1.</_>
        <_>
          9 4 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 2 2 -1.</_>
        <_>
          7 7 1 1 2.</_>
        <_>
          8 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 3 4 -1.</_>
        <_>
          21 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 2 -1.</_>
        <_>
          4 1 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          6 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 19 5 3 -1.</_>
        <_>
          1 20 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 3 6 -1.</_>
        <_>
          14 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 4 -1.</_>
        <_>
          13 1 4 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 2 2 -1.</_>
        <_>
          22 0 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 6 8 -1.</_>
        <_>
          14 9 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 14 8 6 -1.</_>
        <_>
          8 14 4 3 2.</_>
        <_>
          12 17 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 2 2 -1.</_>
        <_>
          18 18 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 12 2 2 2.</_>
        <_>
          17 15 2 2 -1.</_>
        <_>
          5 15 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 15 3 3 -1.</_>
        <_>
          8 16 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 11 -1.</_>
        <_>
          15 4 2 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 2 2 -1.</_>
        <_>
          17 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 4 -1.</_>
        <_>
          15 6 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 9 2 4 -1.</_>
        <_>
          3 4 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 3 4 2.</_>
        <_>
          18 0 3 4 -1.</_>
        <_>
          14 20 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 16 8 8 -1.</_>
        <_>
          2 4 4 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 6 6 -1.</_>
        <_>
          5 12 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 2 -1.</_>
        <_>
          6 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 6 -1.</_>
        <_>
          17 5 4 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 4 6 2.</_>
        <_>
          20 1 4 6 -1.</_>
        <_>
          20 1 4 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 19 2 -1.</_>
        <_>
          3 6 19 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 4 8 -1.</_>
        <_>
          2 13 2 4 2.</_>
        <_>
          4 17 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 3 3 -1.</_>
        <_>
          14 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 13 1 1 2.</_>
        <_>
          11 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 3 -1.</_>
        <_>
          11 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 5 3 -1.</_>
        <_>
          13 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 10 1 -1.</_>
        <_>
          9 16 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 9 9 -1.</_>
        <_>
          11 14 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 10 3 -1.</_>
        <_>
          1 11 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 4 -1.</_>
        <_>
          9 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 21 7 2 -1.</_>
        <_>
          2 14 7 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 8 18 -1.</_>
        <_>
          4 6 4 9 2.</_>
        <_>
          8 15 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 3 24 -1.</_>
        <_>
          13 8 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 18 2 -1.</_>
        <_>
          9 20 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 19 6 2 -1.</_>
        <_>
          11 19 3 1 2.</_>
        <_>
          14 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 15 3 3 -1.</_>
        <_>
          16 16 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 22 21 1 -1.</_>
        <_>
          7 22 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 1 9 -1.</_>
        <_>
          23 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 2 8 16 -1.</_>
        <_>
          14 2 4 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 8 2 -1.</_>
        <_>
          4 18 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 4 2 -1.</_>
        <_>
          9 12 2 1 2.</_>
        <_>
          11 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 3 -1.</_>
        <_>
          14 1 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 11 1 6 -1.</_>
        <_>
          18 11 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 10 4 1 -1.</_>
        <_>
          15 11 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 17 4 3 -1.</_>
        <_>
          4 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 20 2 2 -1.</_>
        <_>
          0 20 1 1 2.</_>
        <_>
          1 21 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 2 -1.</_>
        <_>
          7 11 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 10 4 -1.</_>
        <_>
          7 4 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 1 -1.</_>
        <_>
          17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 3 1 -1.</_>
        <_>
          5 5 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 5 2 2 -1.</_>
        <_>
          14 5 1 1 2.</_>
        <_>
          15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 1 3 -1.</_>
        <_>
          5 1 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 14 8 -1.</_>
        <_>
          5 7 7 4 2.</_>
        <_>
          12 11 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 20 4 4 -1.</_>
        <_>
          16 20 2 2 2.</_>
        <_>
          18 22 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 3 3 -1.</_>
        <_>
          0 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          0 13 1 1 2.</_>
        <_>
          1 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 19 2 2 -1.</_>
        <_>
          22 19 1 1 2.</_>
        <_>
          23 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 6 1 -1.</_>
        <_>
          6 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 4 2 -1.</_>
        <_>
          16 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 11 2 2.</_>
        <_>
          11 11 11 2 -1.</_>
        <_>
          3 11 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 4 9 -1.</_>
        <_>
          15 4 4 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 18 9 5 2.</_>
        <_>
          14 15 9 5 -1.</_>
        <_>
          2 15 9 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 24 4 -1.</_>
        <_>
          6 16 12 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 3 4 -1.</_>
        <_>
          6 15 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 4 6 4 -1.</_>
        <_>
          17 5 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 8 9 9 -1.</_>
        <_>
          15 11 3 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 6 1 -1.</_>
        <_>
          13 12 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 6 8 2 -1.</_>
        <_>
          11 6 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 2 -1.</_>
        <_>
          8 8 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 3 3 -1.</_>
        <_>
          17 12 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 9 4 2 -1.</_>
        <_>
          10 10 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 7 1 2.</_>
        <_>
          9 14 7 1 -1.</_>
        <_>
          5 14 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 5 2.</_>
        <_>
          13 6 3 5 -1.</_>
        <_>
          9 4 3 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 11 17 -1.</_>
        <_>
          7 4 11 17 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 3 5 -1.</_>
        <_>
          20 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 3 2 -1.</_>
        <_>
          9 6 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 2 2 -1.</_>
        <_>
          8 12 1 1 2.</_>
        <_>
          9 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 7 4 -1.</_>
        <_>
          9 11 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 6 4 -1.</_>
        <_>
          9 13 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 3 3 2.</_>
        <_>
          21 6 3 3 -1.</_>
        <_>
          3 2 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 3 2 -1.</_>
        <_>
          3 2 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 8 2 6 -1.</_>
        <_>
          13 5 1 3 4.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
